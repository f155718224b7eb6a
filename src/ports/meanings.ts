import type { Reading } from "./reader.ts";

/** What a text holds for the sake of lessons. */
export interface Meaning {
  /** The model that gave it. Only vectors of one model can be compared. */
  model: string;
  /** The probability that the text holds a standing lesson. */
  lesson: number;
  /** The probability of each well-known lesson, by its id. One that is absent is next to none. */
  known: Record<string, number>;
  /** For a turn whose reading is older than kinds of cause. */
  cause?: Reading["cause"];
  /** The sentence that holds the lesson or the complaint, as offsets for `text.slice`. */
  span: { start: number; end: number };
  /** For a well-known lesson that another sentence holds, that sentence. */
  spans?: Record<string, Meaning["span"]>;
  /** Of length 1. Two instances of one lesson point the same way, whatever their subject and language. */
  vector: Float32Array;
}

/** `lesson` does not count every well-known lesson. A plain report that a fix did not work is one that it leaves out. */
export const chanceOfAnyLesson = ({ lesson, known }: Meaning) => Math.max(lesson, ...Object.values(known));

/** It runs on this machine, whichever reader the operator chose, so it may be given any text. */
export interface Meanings {
  /** The name that these meanings carry in `model`. */
  model(): Promise<string>;
  /** One meaning per text, in order. */
  of(texts: readonly string[]): Promise<Meaning[]>;
}
