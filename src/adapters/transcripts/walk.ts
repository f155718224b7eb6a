import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { causeOf } from "../../ports/refusal.ts";
import type { Unreadable } from "../../ports/transcripts.ts";

const NEVER_HOLD_TRANSCRIPTS = new Set(["node_modules", ".git"]);

export function isGone(error: unknown): boolean {
  const code = (error as NodeJS.ErrnoException).code;
  return code === "ENOENT" || code === "ENOTDIR";
}

/** The real paths of the regular files at or below `root`. Links are followed, and no folder is entered twice. */
export function walk(root: string, unreadable: Unreadable[]): string[] {
  const files: string[] = [];
  const entered = new Set<string>();

  const attempt = (path: string, step: (path: string) => void) => {
    try {
      step(path);
    } catch (error) {
      if (!isGone(error)) unreadable.push({ path, cause: causeOf(error) });
    }
  };
  const follow = (path: string) => {
    const stats = statSync(path);
    if (stats.isDirectory()) enter(realpathSync(path));
    else if (stats.isFile()) files.push(realpathSync(path));
  };
  const enter = (folder: string) => {
    if (entered.has(folder)) return;
    entered.add(folder);
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (entry.isFile()) files.push(path);
      else if (!NEVER_HOLD_TRANSCRIPTS.has(entry.name)) attempt(path, entry.isDirectory() ? enter : follow);
    }
  };

  attempt(root, follow);
  return files.sort();
}
