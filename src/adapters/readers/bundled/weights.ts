import * as z from "zod";

const entry = z.object({ data_offsets: z.tuple([z.number(), z.number()]) });
const header = z.record(z.string(), entry);
const LENGTH_BYTES = 8;

/** The tensors of a safetensors file, as views of its bytes. */
export class Weights {
  readonly #data: Uint8Array;
  readonly #entries: z.infer<typeof header>;
  readonly #floats = new Map<string, Float32Array>();

  constructor(file: Uint8Array) {
    const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
    const dataStart = LENGTH_BYTES + Number(bytes.readBigUInt64LE());
    this.#entries = header.parse(JSON.parse(bytes.toString("utf8", LENGTH_BYTES, dataStart)));
    this.#data = file.subarray(dataStart);
    if (Object.values(this.#entries).some(({ data_offsets: [, end] }) => end > this.#data.length)) {
      throw new Error("the weights are cut short");
    }
  }

  bytes(name: string): Uint8Array {
    const found = this.#entries[name];
    if (found === undefined) throw new Error(`the weights lack ${name}`);
    return this.#data.subarray(...found.data_offsets);
  }

  floats(name: string): Float32Array {
    const known = this.#floats.get(name);
    if (known) return known;
    const { buffer, byteOffset, length } = this.bytes(name);
    const floats = new Float32Array(buffer, byteOffset, length / 4);
    this.#floats.set(name, floats);
    return floats;
  }

  doubles(name: string): Float64Array {
    const { buffer, byteOffset, length } = this.bytes(name);
    return new Float64Array(buffer, byteOffset, length / 8);
  }

  signedBytes(name: string): Int8Array {
    const { buffer, byteOffset, length } = this.bytes(name);
    return new Int8Array(buffer, byteOffset, length);
  }

  address(name: string): number {
    return this.bytes(name).byteOffset;
  }
}
