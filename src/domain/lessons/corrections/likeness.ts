import { FILLER, FORBIDS, plain } from "./words.ts";

/** The stems of a sentence's telling words, each with whether the sentence forbids it. */
export type Meaning = ReadonlyMap<string, boolean>;

const ALIKE_FROM = 0.7;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const OTHER_SCRIPT = /[^ -~]/;
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu;

export function meaningOf(text: string): Meaning {
  const meaning = new Map<string, boolean>();
  const words = plain(text);
  // Telling scripts apart costs more than all the rest, and most text has no need of it.
  const stemsOf = OTHER_SCRIPT.test(words) ? stemsInAnyScript : (word: string) => [stemOf(word)];
  for (const phrase of words.split(/[,;:.!?。、—–] ?| - /)) {
    let forbidden = false;
    for (const part of phrase.replace(/\b(dont|do not|never) forget\b/, "").split(FORBIDS)) {
      for (const word of part.replace(FILLER, " ").match(WORD) ?? []) {
        for (const stem of stemsOf(word)) meaning.set(stem, forbidden);
      }
      forbidden = !forbidden;
    }
  }
  return meaning;
}

/** The word without its ending. */
function stemOf(word: string): string {
  const stem = word.length > 3 ? word.replace(/(?<=.{3})(ing|ed|es|s|e)$/, "") : word;
  return stem.slice(0, stem.at(-1) === stem.at(-2) ? Math.min(6, stem.length - 1) : 6);
}

/** Pairs of characters where a script has no spaces. */
function stemsInAnyScript(word: string): string[] {
  if (!UNSPACED.test(word)) return [/\p{sc=Hangul}/u.test(word) ? word.slice(0, 2) : stemOf(word)];
  const letters = [...word];
  return letters.length < 2 ? letters : letters.slice(1).map((letter, i) => letters[i] + letter);
}

/** Most of the telling words are shared, and they are not wanted in one sentence and forbidden in the other. */
export function isAlike(a: Meaning, b: Meaning): boolean {
  const needed = a.size === 1 && b.size === 1 ? 1 : Math.max(2, ALIKE_FROM * Math.sqrt(a.size * b.size));
  let [shared, opposed] = [a.size, 0];
  for (const stem of a.keys()) {
    const forbidden = b.get(stem);
    if (forbidden === undefined && --shared < needed) return false;
    if (forbidden !== undefined && forbidden !== a.get(stem)) opposed++;
  }
  return shared >= needed && opposed * 2 <= shared;
}
