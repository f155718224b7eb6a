import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Looking at each folder once costs far less than asking about each file. */
export function directoryTest(tree: string): (path: string) => boolean {
  const known = new Map<string, Set<string>>();
  let folder: string | undefined;
  let directories = new Set<string>();
  return (path) => {
    const cut = path.lastIndexOf("/") + 1;
    if (cut !== folder?.length || !path.startsWith(folder)) {
      folder = path.slice(0, cut);
      directories = known.get(folder) ?? new Set(directoriesIn(join(tree, folder)));
      known.set(folder, directories);
    }
    return directories.size > 0 && directories.has(path.slice(cut));
  };
}

/** A folder with only the two usual links has none, and neither has one that is not checked out. */
function directoriesIn(folder: string): string[] {
  try {
    if (statSync(folder).nlink === 2) return [];
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name);
  } catch {
    return [];
  }
}
