import { closeSync, openSync, readFileSync, statSync } from "node:fs";
import { decoded, plainChunks, textChunks } from "./bytes.ts";
import { parseJson } from "./json.ts";
import { type Line, LineSplitter, MAX_LINE_BYTES } from "./lines.ts";

const TOO_LONG = `longer than ${MAX_LINE_BYTES / 1024 / 1024} MB`;

/** JSON that is stored whole, under the limits of one line of a log. Undefined when it is blank. */
export function parseDocument(text: string): unknown {
  if (text.length > MAX_LINE_BYTES) throw new Error(TOO_LONG);
  const trimmed = text.trim();
  return trimmed === "" ? undefined : parseJson(trimmed);
}

export function readDocument(path: string): unknown {
  if (statSync(path).size > MAX_LINE_BYTES) throw new Error(TOO_LONG);
  return parseDocument(decoded(readFileSync(path)));
}

export function openingOf(path: string, bytes = 256): string {
  const fd = openSync(path, "r");
  try {
    const [chunk] = plainChunks(fd, 0, bytes);
    return chunk ? decoded(chunk) : "";
  } finally {
    closeSync(fd);
  }
}

function bare(line: string): string {
  return line.slice(line.startsWith("\uFEFF") ? 1 : 0, line.endsWith("\r") ? -1 : line.length);
}

/** A text file's lines, without a byte-order mark or carriage returns. A line past the limit is reported and blank. */
export function* textLines(path: string, skip: (line: number, cause: string) => void): Generator<string> {
  const ready: string[] = [];
  let count = 0;
  const take = ({ bytes }: Line) => {
    count++;
    if (!bytes) skip(count, TOO_LONG);
    ready.push(bare(bytes?.toString() ?? ""));
  };
  const fd = openSync(path, "r");
  try {
    const splitter = new LineSplitter();
    for (const chunk of textChunks(fd)) {
      // The lines that lie wholly in the chunk are decoded together, which is far quicker than one by one.
      const [from, to] = [chunk.indexOf("\n") + 1, chunk.lastIndexOf("\n") + 1];
      splitter.push(chunk.subarray(0, from), take);
      const whole = chunk.toString("utf8", from, to).split("\n").slice(0, -1);
      for (const line of whole) ready.push(bare(line));
      count += whole.length;
      splitter.push(chunk.subarray(to), take);
      yield* ready.splice(0);
    }
    take(splitter.rest());
    yield* ready;
  } finally {
    closeSync(fd);
  }
}
