const alternatives = (list: string) =>
  list
    .trim()
    .split(/\s*(?:\n|, )\s*/)
    .join("|");

/** Letters of the scripts that put spaces between words. `\b` knows only ASCII, and `\p{L}` is slow to compile. */
const LETTER = "[a-zà-ɏа-џґ]";

/**
 * One pattern from a list of phrases, separated by a comma and a space or by a new line. Each is a fragment of a regular
 * expression for text that went through `folded`, and must start a word. `$$` ends one, and `~` is the rest of one.
 */
export function phrases(list: string, unspaced = ""): RegExp {
  const spaced = alternatives(list).replaceAll("$$", `(?!${LETTER})`).replaceAll("~", `${LETTER}{0,12}`);
  return new RegExp(`(?<!${LETTER})(?:${spaced})${unspaced && `|${alternatives(unspaced)}`}`);
}

export const folded = (text: string) => text.replaceAll("İ", "i").toLowerCase().replaceAll("’", "'");

const REACH = 160;
const SENTENCE_END = /[.!?](?=\s)|[\n。！？]/g;

/** The sentence around a place in a text, as far as it is near. */
export function sentenceAt(text: string, index: number): string {
  const from = Math.max(0, index - REACH);
  const [before, after] = [text.slice(from, index), text.slice(index, index + REACH)];
  const start = ([...before.matchAll(SENTENCE_END)].at(-1)?.index ?? -1) + 1;
  const end = after.search(SENTENCE_END);
  return (before.slice(start) + (end === -1 ? after : after.slice(0, end + 1))).trim().toWellFormed();
}

/** The first sentence that has the pattern and not the exception. */
export function sentenceWith(text: string, pattern: RegExp, unless?: RegExp): string | undefined {
  const plain = folded(text);
  for (let from = 0, tries = 0; tries < 5; tries++) {
    const found = pattern.exec(plain.slice(from));
    if (!found) return undefined;
    const sentence = sentenceAt(text, from + found.index + found[0].length - 1);
    if (!unless?.test(folded(sentence))) return sentence;
    from += found.index + found[0].length;
  }
  return undefined;
}

/** Adds to a list that keeps only its newest items, each once. */
export function keep(list: string[], item: string, most: number): void {
  if (!list.includes(item) && list.push(item) > most) list.shift();
}
