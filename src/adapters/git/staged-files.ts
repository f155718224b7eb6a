import type { IndexEntry } from "../../ports/git.ts";
import { directoriesIn } from "./directories.ts";

const SUBMODULE = "160000";
const MODE = SUBMODULE.length;
const NEWLINE = 10;
/** Lines in a row whose paths are in one folder, which it captures. */
const NEIGHBOURS = /[^\t]*\t([^\0]*\/|)[^\0/]*\0(?:[^\t]*\t\1[^\0/]*\0){0,999}/gy;

/**
 * The output of `git ls-files --stage -z`, whose lines are `<mode> <object> <stage>\t<path>`, without submodules and
 * paths that are now directories. It keeps offsets, because holding an object for each file costs more than git does.
 */
export class StagedFiles {
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  /** Where the object ends and the path starts in a line, which depends on the repository's hash function. */
  private readonly objectEnd: number;
  private readonly pathStart: number;

  constructor(
    private readonly listing: string,
    tree: string,
  ) {
    const tab = listing.indexOf("\t");
    [this.objectEnd, this.pathStart] = [tab - 2, tab + 1];
    const runs = [...listing.matchAll(NEIGHBOURS)];
    const directories = directoriesIn(tree, new Set(runs.map(([, folder = ""]) => folder)));
    for (const { 0: lines, 1: folder = "", index } of runs) {
      this.add(index, index + lines.length, folder, directories.get(folder));
    }
  }

  private add(from: number, to: number, folder: string, directories?: ReadonlySet<string>): void {
    const { listing, starts, ends, pathStart } = this;
    for (let start = from, end = from; start < to; start = end + 1) {
      end = listing.indexOf("\0", start + pathStart);
      if (listing.startsWith(SUBMODULE, start)) continue;
      if (directories?.has(listing.slice(start + pathStart + folder.length, end))) continue;
      starts.push(start);
      ends.push(end);
    }
  }

  /** The question for `git cat-file --batch-check`: the listing, with its objects moved to the front. */
  objects(): Buffer {
    // Latin-1 gives every character one byte, so the offsets hold whatever the paths are.
    const bytes = Buffer.from(this.listing, "latin1");
    let length = 0;
    for (const start of this.starts) {
      bytes.copyWithin(length, start + MODE + 1, start + this.objectEnd);
      length += this.objectEnd - MODE;
      bytes[length - 1] = NEWLINE;
    }
    return bytes.subarray(0, length);
  }

  *entries(index: string, missing: ReadonlySet<string>): Generator<IndexEntry> {
    const { listing, starts, ends, objectEnd, pathStart } = this;
    for (let line = 0; line < starts.length; line++) {
      const start = starts[line] as number;
      const object = listing.slice(start + MODE + 1, start + objectEnd);
      yield {
        index,
        path: listing.slice(start + pathStart, ends[line]),
        object,
        mode: listing.slice(start, start + MODE),
        missing: missing.size > 0 && missing.has(object),
      };
    }
  }
}
