import { fstatSync, readSync } from "node:fs";
import { Decompress } from "fzstd";
import { newHash } from "./hash.ts";

const CHUNK_BYTES = 1024 * 1024;
const SEAL_BYTES = 1024;

const buffer = Buffer.allocUnsafe(CHUNK_BYTES);

/** The file from `offset` on. All files share one buffer, so a chunk must be used before anything else is read. */
export function* plainChunks(fd: number, offset: number, chunkBytes = CHUNK_BYTES): Generator<Buffer> {
  for (let position = offset, size = 1; size > 0; position += size) {
    size = readSync(fd, buffer, 0, chunkBytes, position);
    if (size > 0) yield buffer.subarray(0, size);
  }
}

/**
 * PowerShell saves a redirected export as UTF-16. Without a byte-order mark it still shows, since every transcript
 * opens with ASCII.
 */
export function encodingOf(bytes: Buffer): string {
  const opening = bytes.toString("hex", 0, 4);
  if (/^(?:fffe|(?:(?!00)..00){2})/.test(opening)) return "utf-16le";
  return /^(?:feff|(?:00(?!00)..){2})/.test(opening) ? "utf-16be" : "utf-8";
}

const encodingIn = (fd: number) => encodingOf(buffer.subarray(0, readSync(fd, buffer, 0, 4, 0)));

export const isUtf16 = (fd: number) => encodingIn(fd) !== "utf-8";

export const decoded = (bytes: Buffer) => new TextDecoder(encodingOf(bytes)).decode(bytes);

/** The whole file as UTF-8. */
export function* textChunks(fd: number): Generator<Buffer> {
  if (!isUtf16(fd)) return yield* plainChunks(fd, 0);
  const decoder = new TextDecoder(encodingIn(fd));
  for (const chunk of plainChunks(fd, 0)) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

export function* zstdChunks(fd: number): Generator<Buffer> {
  const ready: Buffer[] = [];
  const decompress = new Decompress((block) => ready.push(Buffer.from(block)));
  // Small pieces bound what one push can expand to.
  for (const chunk of plainChunks(fd, 0, 4096)) {
    decompress.push(Uint8Array.from(chunk));
    yield* ready.splice(0);
  }
  decompress.push(new Uint8Array(), true);
  yield* ready;
}

/** Tells, without reading it all, whether the file before `offset` is still the one that was read. */
export function sealOf(fd: number, offset: number): string {
  const hash = newHash("sha1").update(String(fstatSync(fd).ino));
  const sample = Buffer.allocUnsafe(Math.min(SEAL_BYTES, offset));
  for (const position of [0, offset - sample.length]) {
    hash.update(sample.subarray(0, readSync(fd, sample, 0, sample.length, position)));
  }
  return hash.digest("base64");
}
