/** Scripts that put no spaces between words, or join particles to them. Each character is indexed as a word. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}]/gu;
const LATIN_ACCENTS = /(?<=[a-z])[\u0300-\u036f]+/g;

/** The text as every catalogue indexes it: folded words with single spaces between them. */
export function searchWords(text: string): string {
  const folded = text.normalize("NFKD").toLowerCase().replace(LATIN_ACCENTS, "").normalize("NFC");
  return folded
    .replace(UNSPACED, " $& ")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();
}

/** Runs of indexed words that a match must all hold. The last word of each may be only the start of one. */
export function searchPhrases(query: string): string[] {
  return query.split(/\s+/).map(searchWords).filter(Boolean);
}
