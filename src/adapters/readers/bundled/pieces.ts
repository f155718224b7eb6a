const NONE = -1;

/** The hash of a text, from that of the text without its last code unit. */
export const hashOn = (hash: number, unit: number) => Math.imul(hash ^ unit, 0x01000193);

/**
 * Finds a piece by a stretch of a word. A word has hundreds of stretches, and a Map would need each as a string of its own.
 */
export class PieceTable {
  readonly #pieces: readonly string[];
  readonly #slots: Int32Array;
  readonly #shift: number;

  /** The pieces before `first` are never found. */
  constructor(pieces: readonly string[], first: number) {
    this.#pieces = pieces;
    const bits = Math.ceil(Math.log2(pieces.length)) + 2;
    this.#shift = 32 - bits;
    this.#slots = new Int32Array(2 ** bits).fill(NONE);
    for (let id = first; id < pieces.length; id++) {
      const piece = pieces[id] ?? "";
      let hash = 0;
      for (let at = 0; at < piece.length; at++) hash = hashOn(hash, piece.charCodeAt(at));
      let slot = this.#slotOf(hash);
      while (this.#slots[slot] !== NONE) slot = (slot + 1) % this.#slots.length;
      this.#slots[slot] = id;
    }
  }

  find(word: string, start: number, end: number, hash: number): number | undefined {
    for (let slot = this.#slotOf(hash); ; slot = (slot + 1) % this.#slots.length) {
      const id = this.#slots[slot] ?? NONE;
      if (id === NONE) return undefined;
      const piece = this.#pieces[id] ?? "";
      if (piece.length === end - start && word.startsWith(piece, start)) return id;
    }
  }

  #slotOf(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> this.#shift;
  }
}
