import { isWithin } from "../sessions/paths.ts";

/** The checkout in which the agent acts. */
export interface Site {
  root: string;
  /** The main checkout, which is another folder when this is a worktree. */
  project: string;
  /** Absent when there is none, or it is not known. */
  branch?: string;
}

/** What lies around the agent: the disk for a hook, and what the transcript recorded for a backtest. */
export interface Surroundings {
  /** The checkout that holds this file or folder. */
  siteOf(path: string): Site | undefined;
  /** What a file holds before it is overwritten, or "". */
  contentOf(path: string): string;
}

/** The path from the checkout's root, or undefined for one that lies elsewhere. */
export function fromRoot(path: string, checkout: Site | undefined): string | undefined {
  if (!checkout || !isWithin(path, checkout.root)) return undefined;
  return path
    .split("/")
    .slice(checkout.root.replace(/[\\/]+$/, "").split(/[\\/]/).length)
    .join("/");
}
