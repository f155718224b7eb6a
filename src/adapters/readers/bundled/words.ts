const HEAD_CHARACTERS = 330;
const TAIL_CHARACTERS = 170;
const SPACES = /[\p{Cc} \u200b-\u200f\u2028\u2029\u2581\ufeff\ufffd]+/u;

/** People put their own words before or after a paste, so the middle goes. */
export function clip(text: string): string {
  const kept = HEAD_CHARACTERS + TAIL_CHARACTERS;
  // A character is at most two code units, so these slices are enough however long the text is.
  const head = [...text.slice(0, 2 * kept + 1)];
  if (head.length <= kept) return text;
  const tail = [...text.slice(-2 * TAIL_CHARACTERS)];
  return `${head.slice(0, HEAD_CHARACTERS).join("")}\n${tail.slice(-TAIL_CHARACTERS).join("")}`;
}

export function wordsByLine(text: string): string[][] {
  return clip(text)
    .normalize("NFKC")
    .split("\n")
    .map((line) => line.split(SPACES).filter((word) => word !== ""));
}

/** The Turkish İ would otherwise become an i and a combining dot. */
export function foldCase(word: string): string {
  return word.replaceAll("\u0130", "i").toLowerCase();
}
