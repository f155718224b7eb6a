import type { Instant } from "../../ports/clock.ts";
import type { Git, IndexEntry } from "../../ports/git.ts";

export class MemoryGit implements Git {
  readonly indexes = new Map<string, Omit<IndexEntry, "index">[]>();
  /** Each index that was asked for, in order. */
  readonly listed: string[] = [];
  private readonly commits = new Map<string, Instant>();

  commit(repo: string, revision: string, at: Instant): void {
    this.commits.set(`${repo}\0${revision}`, at);
  }

  async entries(index: string): Promise<IndexEntry[]> {
    this.listed.push(index);
    const entries = this.indexes.get(index);
    if (!entries) throw new Error("not a git repository");
    return entries.map((entry) => ({ index, ...entry }));
  }

  async commitTime(repo: string, revision: string): Promise<Instant> {
    const at = this.commits.get(`${repo}\0${revision}`);
    if (!at) throw new Error("no such commit");
    return at;
  }
}
