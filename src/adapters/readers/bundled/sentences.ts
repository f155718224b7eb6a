const HEAD_CHARACTERS = 2000;
const TAIL_CHARACTERS = 1000;
// The share of a line that must be plain words. People put their own words first or last, so less is asked there.
const PROSE_INSIDE = 0.6;
const PROSE_AT_AN_END = 0.3;
const LONGEST_CODE_WORD = 10;

const LINE = /[!-\u{10ffff}][^\n]*/gu;
const WORD = /[!-\u{10ffff}]+/gu;
const PLAIN_WORD = /^[("'*]*[A-Za-z]+(?:['-][A-Za-z]+)*[)"'*.,:;!?]*$|(?!\p{ASCII})\p{L}/u;
const SENTENCE_END = /(?<=[^0-9 .!?])[.!?]+ +|[\u3002\uff01\uff1f]+ */gu;

interface Stretch {
  start: number;
  end: number;
}

export interface Sentence extends Stretch {
  pasted: boolean;
}

/** A character is at most two code units, so the slice is enough however long the text is. */
export function firstCharacters(text: string, count: number): string {
  return [...text.slice(0, 2 * count)].slice(0, count).join("");
}

function isProse(line: string, share: number): boolean {
  let plain = 0;
  let other = 0;
  for (const [word] of line.matchAll(WORD)) {
    const { length } = [...word];
    if (PLAIN_WORD.test(word)) plain += length;
    else other += Math.min(length, LONGEST_CODE_WORD);
  }
  return !line.startsWith("> ") && plain >= share * (plain + other);
}

function linesIn(part: string, offset: number): Stretch[] {
  return [...part.matchAll(LINE)].map(({ 0: line, index }) => ({
    start: offset + index,
    end: offset + index + line.length,
  }));
}

function linesOf(text: string): Stretch[] {
  if (text.length <= HEAD_CHARACTERS + TAIL_CHARACTERS) return linesIn(text, 0);
  const head = firstCharacters(text, HEAD_CHARACTERS);
  const tail = [...text.slice(-2 * TAIL_CHARACTERS)].slice(-TAIL_CHARACTERS).join("");
  if (head.length + tail.length >= text.length) return linesIn(text, 0);
  return [...linesIn(head, 0), ...linesIn(tail, text.length - tail.length)];
}

function splitProse(line: string, offset: number): Sentence[] {
  const ends = [...line.matchAll(SENTENCE_END)].map(({ 0: mark, index }) => index + mark.length);
  return [...new Set([...ends, line.length])].map((end, at) => ({
    start: offset + (ends[at - 1] ?? 0),
    end: offset + end,
    pasted: false,
  }));
}

/** The twin of model/training/sentences.py. Neighbouring lines of code, logs or quotation count as one sentence. */
export function sentencesOf(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  linesOf(text).forEach(({ start, end }, index, lines) => {
    const line = text.slice(start, end);
    const last = sentences.at(-1);
    const share = index > 0 && index < lines.length - 1 ? PROSE_INSIDE : PROSE_AT_AN_END;
    if (isProse(line, share)) sentences.push(...splitProse(line, start));
    else if (last?.pasted) last.end = end;
    else sentences.push({ start, end, pasted: true });
  });
  return sentences;
}

/** What stands before the first paste and after the last. A paste often has lines that look like prose. */
export function aroundPastes(text: string): string {
  const pastes = sentencesOf(text).filter(({ pasted }) => pasted);
  return pastes[0] ? `${text.slice(0, pastes[0].start)}\n${text.slice(pastes.at(-1)?.end)}` : text;
}
