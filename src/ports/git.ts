import type { Instant } from "./clock.ts";

export interface IndexEntry {
  /** As it was asked for. */
  index: string;
  path: string;
  object: string;
  mode: string;
  /** The store does not have the object. */
  missing: boolean;
}

export interface Git {
  /**
   * The entries of a work tree's index or of an index file, without submodules. `repo` is the store of an index file
   * that lies in no repository. It rejects when the index or the store cannot be read.
   * They can be gone through more than once.
   */
  entries(index: string, repo?: string): Promise<Iterable<IndexEntry>>;
  /** When the commit was made. It rejects when the repository has no such commit. */
  commitTime(repo: string, revision: string): Promise<Instant>;
}
