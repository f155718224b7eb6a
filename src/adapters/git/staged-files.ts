import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { IndexEntry } from "../../ports/git.ts";

const SUBMODULE = "160000";

/** The entries in the output of `git ls-files --stage -z`, but for submodules and paths that are now directories. */
export function stagedFiles(listing: string, tree: string): IndexEntry[] {
  const entries: IndexEntry[] = [];
  const isDirectory = directoryTest(tree);
  for (const line of listing.split("\0")) {
    // <mode> <object> <stage>\t<path>
    const tab = line.indexOf("\t");
    const [mode, path] = [line.slice(0, 6), line.slice(tab + 1)];
    if (tab === -1 || mode === SUBMODULE || isDirectory(path)) continue;
    entries.push({ path, object: line.slice(7, tab - 2), mode, missing: false });
  }
  return entries;
}

/** Listing each folder once costs far less than asking about each file. */
function directoryTest(tree: string): (path: string) => boolean {
  const inside = new Map<string, Set<string>>();
  return (path) => {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    const directories = inside.get(folder) ?? new Set(directoriesIn(join(tree, folder)));
    inside.set(folder, directories);
    return directories.size > 0 && directories.has(path.slice(folder.length));
  };
}

/** A folder that is not checked out has none. */
function directoriesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name);
  } catch {
    return [];
  }
}
