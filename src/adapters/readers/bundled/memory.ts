import { open } from "node:fs/promises";

// Node has this global, but TypeScript declares it only together with the DOM.
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number; shared: true }) => { buffer: SharedArrayBuffer };
};

const PAGE = 65_536;
const ALIGNMENT = 64;

/** The kernel's memory. Every thread sees it, so the weights are held once. */
export class Memory {
  readonly handle: { buffer: SharedArrayBuffer };
  // The kernel's own constants are in the first page.
  #free = PAGE;

  constructor(bytes: number) {
    const pages = Math.ceil(bytes / PAGE) + 2;
    this.handle = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  }

  floats(count: number): Float32Array {
    return new Float32Array(this.handle.buffer, this.#reserve(count * 4), count);
  }

  async file(path: string, size: number): Promise<Uint8Array> {
    const target = new Uint8Array(this.handle.buffer, this.#reserve(size), size);
    const file = await open(path);
    try {
      let filled = 0;
      while (filled < size) {
        const { bytesRead } = await file.read(target, filled, size - filled, filled);
        if (bytesRead === 0) break;
        filled += bytesRead;
      }
      return target.subarray(0, filled);
    } finally {
      await file.close();
    }
  }

  #reserve(bytes: number): number {
    const address = this.#free;
    this.#free += Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
    return address;
  }
}
