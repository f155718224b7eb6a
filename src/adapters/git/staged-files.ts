import type { IndexEntry } from "../../ports/git.ts";
import { directoryTest } from "./directories.ts";

const SUBMODULE = "160000";

/**
 * The output of `git ls-files --stage -z`, whose lines are `<mode> <object> <stage>\t<path>`, without submodules and
 * paths that are now directories. It keeps offsets, because holding an object for each file costs more than git does.
 */
export class StagedFiles {
  private readonly starts: number[] = [];
  private readonly tab: number;

  constructor(
    private readonly listing: string,
    tree: string,
  ) {
    this.tab = listing.indexOf("\t");
    const isDirectory = directoryTest(tree);
    for (let start = 0; start < listing.length; start = listing.indexOf("\0", start) + 1 || listing.length) {
      if (!listing.startsWith(SUBMODULE, start) && !isDirectory(this.pathAt(start))) this.starts.push(start);
    }
  }

  /** The question for `git cat-file --batch-check`. */
  objects(): Buffer {
    const width = Math.max(0, this.tab - 8);
    const lines = Buffer.alloc(this.starts.length * width, "\n");
    for (const [line, start] of this.starts.entries()) lines.write(this.objectAt(start), line * width, "latin1");
    return lines;
  }

  /** `answers` has a line for each object that was asked about. */
  *entries(index: string, answers: string): Generator<IndexEntry> {
    let end = -1;
    for (const start of this.starts) {
      end = answers.indexOf("\n", end + 1);
      const [path, object, mode] = [this.pathAt(start), this.objectAt(start), this.listing.slice(start, start + 6)];
      yield { index, path, object, mode, missing: answers.endsWith(" missing", end) };
    }
  }

  private objectAt(start: number): string {
    return this.listing.slice(start + 7, start + this.tab - 2);
  }

  private pathAt(start: number): string {
    return this.listing.slice(start + this.tab + 1, this.listing.indexOf("\0", start));
  }
}
