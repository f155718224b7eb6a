import { folded } from "../../text/phrases.ts";
import type { Sparse } from "./sparse.ts";

export const SLOTS = 2 ** 16;
const SPACE = 32;
/** In a handful of texts, even a run that they all have can be telling. */
const FEWEST_TEXTS = 20;
/** What a run outside the sentence that holds the lesson counts for. */
const AROUND = 0.7;
/** The share of their runs that two sentences need to be all but the same. */
const ALIKE_FROM = 0.7;

const isUnspaced = (code: number) => (code >= 0x3040 && code <= 0xd7af) || (code >= 0xe00 && code <= 0xe7f);
const isLetter = (code: number) => (code >= 97 && code <= 122) || (code >= 0xc0 && code < 0x2000) || isUnspaced(code);

/** Runs of four in each word with its edges, or of two where a script has no spaces. They outlast endings and typos. */
function eachRun(text: string, found: (slot: number) => void): void {
  const lower = folded(text);
  let [first, second, third] = [0, 0, SPACE];
  for (let at = 0; at <= lower.length; at++) {
    const code = lower.charCodeAt(at);
    const last = isLetter(code) ? code : SPACE;
    const run = isUnspaced(last)
      ? isUnspaced(third) && 65_599 * third + last
      : first && hash(first, second, third, last);
    if (run) found(Math.imul(run, 0x9e3779b1) >>> 16);
    first = last === SPACE || isUnspaced(last) ? 0 : second;
    second = last === SPACE || isUnspaced(last) ? 0 : third;
    third = last;
  }
}

export function slotsOf(text: string): Set<number> {
  const slots = new Set<number>();
  eachRun(text, (slot) => slots.add(slot));
  return slots;
}

export function areSpeltAlike(one: string, other: string): boolean {
  const [own, theirs] = [slotsOf(one), slotsOf(other)];
  return [...own].filter((slot) => theirs.has(slot)).length >= ALIKE_FROM * Math.max(own.size, theirs.size);
}

const hash = (a: number, b: number, c: number, d: number) => ((a * 131 + b) * 131 + c) * 131 + d;

/** For each text, the runs of its sentence and around it, weighted by how few of the others have them. Of length 1. */
export function gramsOf(texts: readonly { sentence: string; around: string }[]): Sparse[] {
  const uses = new Uint32Array(SLOTS);
  const lastUser = new Int32Array(SLOTS).fill(-1);
  const found = texts.map(({ sentence, around }, index) => {
    const slots: number[] = [];
    const add = (slot: number) => {
      if (lastUser[slot] === index) return;
      lastUser[slot] = index;
      (uses[slot] as number)++;
      slots.push(slot);
    };
    eachRun(sentence, add);
    const inSentence = slots.length;
    if (around !== sentence) eachRun(around, add);
    return { slots: new Uint16Array(slots), inSentence };
  });
  const rarity = new Float32Array(uses).map((count) => 1 + Math.log((texts.length + FEWEST_TEXTS) / (count + 1)));

  return found.map(({ slots, inSentence }) => {
    const weights = new Float32Array(slots.length);
    let squares = 0;
    for (let at = 0; at < slots.length; at++) {
      weights[at] = (rarity[slots[at] as number] as number) * (at < inSentence ? 1 : AROUND);
      squares += (weights[at] as number) ** 2;
    }
    const length = Math.sqrt(squares);
    for (let at = 0; at < slots.length; at++) (weights[at] as number) /= length;
    return { slots, weights };
  });
}

/** How much of the grams these slots hold, from 0 to 1. */
export const shareIn = (held: ReadonlySet<number>, { slots, weights }: Sparse) =>
  weights.reduce((share, weight, at) => share + (held.has(slots[at] as number) ? weight ** 2 : 0), 0);
