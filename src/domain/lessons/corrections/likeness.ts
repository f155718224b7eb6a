import { FILLER, FORBIDS, plain } from "./words.ts";

/** The stems of a sentence's telling words, each with whether the sentence forbids it. */
export type Meaning = ReadonlyMap<string, boolean>;

const ALIKE_FROM = 0.7;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu;

export function meaningOf(text: string): Meaning {
  const meaning = new Map<string, boolean>();
  for (const phrase of plain(text).split(/[,;:.!?。、—–] ?| - /)) {
    for (const [index, part] of phrase
      .replace(/\b(dont|do not|never) forget\b/, "")
      .split(FORBIDS)
      .entries()) {
      for (const word of part.replace(FILLER, " ").match(WORD) ?? []) {
        for (const stem of stemsOf(word)) meaning.set(stem, index % 2 === 1);
      }
    }
  }
  return meaning;
}

/** Pairs of characters where a script has no spaces, and elsewhere the word without its ending. */
function stemsOf(word: string): string[] {
  const letters = [...word];
  if (UNSPACED.test(word))
    return letters.length < 2 ? letters : letters.slice(1).map((letter, i) => letters[i] + letter);
  if (/\p{sc=Hangul}/u.test(word)) return [word.slice(0, 2)];
  return [
    word
      .replace(/(?<=.{3})(ing|ed|es|s|e)$/, "")
      .replace(/(.)\1$/, "$1")
      .slice(0, 6),
  ];
}

/** Most of the telling words are shared, and they are not wanted in one sentence and forbidden in the other. */
export function isAlike(a: Meaning, b: Meaning): boolean {
  const shared = [...a.keys()].filter((stem) => b.has(stem));
  const opposed = shared.filter((stem) => a.get(stem) !== b.get(stem));
  const enough = shared.length > 1 || (a.size === 1 && b.size === 1);
  return enough && shared.length >= ALIKE_FROM * Math.sqrt(a.size * b.size) && opposed.length * 2 <= shared.length;
}
