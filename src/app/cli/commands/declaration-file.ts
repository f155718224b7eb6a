import { createReadStream } from "node:fs";
import { causeOf, Refusal } from "../../../ports/refusal.ts";

const MAX_BYTES = 1024 * 1024;

/** The JSON in a file, or on standard input when there is none. */
export async function readDeclaration(path: string | undefined): Promise<unknown> {
  try {
    let bytes = Buffer.alloc(0);
    for await (const chunk of path ? createReadStream(path) : process.stdin) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > MAX_BYTES) throw new Error("it is larger than 1 MB");
    }
    // Windows PowerShell saves UTF-16.
    return JSON.parse(new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes));
  } catch (error) {
    const cause = `${error instanceof SyntaxError ? "not valid JSON: " : ""}${causeOf(error)}`;
    const message = `Cannot read a declaration from ${path ?? "standard input"} (${cause}). Give one JSON object.`;
    throw new Refusal("declaration-unreadable", message);
  }
}
