import { hashOn, PieceTable } from "./pieces.ts";

export const START = 0;
export const END = 2;
const UNKNOWN = 3;
export const SPECIALS = 4;
const UNKNOWN_SCORE = -30;
const LONGEST_PIECE = 16;
const REMEMBERED_WORDS = 50_000;
const WORD_START = "\u2581";

interface Split {
  score: number;
  id: number;
  before: Split | null;
}

/** A SentencePiece unigram vocabulary. */
export class Vocabulary {
  readonly #pieces: readonly string[];
  readonly #scores: Float32Array;
  readonly #table: PieceTable;
  readonly #recent = new Map<string, readonly number[]>();

  constructor(pieces: readonly string[], scores: Float32Array) {
    this.#pieces = pieces;
    this.#scores = scores;
    this.#table = new PieceTable(pieces, SPECIALS);
  }

  hasCase(id: number): boolean {
    const piece = this.#pieces[id] ?? "";
    return piece !== piece.toUpperCase();
  }

  /** The likeliest pieces that spell the word. */
  split(word: string): readonly number[] {
    const ids = this.#recent.get(word) ?? this.#search(word);
    if (this.#recent.size >= REMEMBERED_WORDS) this.#recent.clear();
    this.#recent.set(word, ids);
    return ids;
  }

  #search(word: string): number[] {
    const text = WORD_START + word;
    let best: Split = { score: 0, id: UNKNOWN, before: null };
    const open: { start: number; hash: number; before: Split }[] = [];
    let end = 0;
    for (const character of text) {
      if (open.push({ start: end, hash: 0, before: best }) > LONGEST_PIECE) open.shift();
      end += character.length;
      best = { score: best.score + UNKNOWN_SCORE, id: UNKNOWN, before: best };
      for (const candidate of open) {
        for (let at = 0; at < character.length; at++) candidate.hash = hashOn(candidate.hash, character.charCodeAt(at));
        const id = this.#table.find(text, candidate.start, end, candidate.hash);
        if (id === undefined) continue;
        const score = candidate.before.score + (this.#scores[id] ?? UNKNOWN_SCORE);
        if (score > best.score) best = { score, id, before: candidate.before };
      }
    }
    const ids: number[] = [];
    for (let split = best; split.before !== null; split = split.before) ids.push(split.id);
    return ids.reverse();
  }
}
