import { firstCharacters, type Sentence, sentencesOf } from "./sentences.ts";
import { END, START, type Vocabulary } from "./vocabulary.ts";

const HEAD_TOKENS = 84;
const TAIL_TOKENS = 42;
export const MAX_TOKENS = HEAD_TOKENS + TAIL_TOKENS + 2;
const PASTE_CHARACTERS = 120;
const PASTE_TOKENS = 16;
const CAPITALS = 1;
const LINE_START = 2;
const ASCII = /^\p{ASCII}*$/u;
const SPACES = /[\p{Cc} \u200b-\u200f\u2028\u2029\u2581\ufeff\ufffd]+/u;

export interface Token {
  id: number;
  /** What case folding and word splitting took away, as bits. The model has learned what they are worth. */
  cue: number;
  sentence: Sentence;
}

function wordTokens(word: string, sentence: Sentence, vocabulary: Vocabulary): Token[] {
  // The Turkish İ would otherwise become an i and a combining dot.
  const folded = word.replaceAll("\u0130", "i").toLowerCase();
  let ids = vocabulary.split(folded);
  // A path, a hash or an address would use up the budget and says nothing about the mood.
  if (ids.length > 6 && ASCII.test(word)) ids = [...ids.slice(0, 3), ...ids.slice(-3)];
  const capitals = word === word.toUpperCase() && word !== folded && [...word].length > 1;
  return ids.map((id) => ({ id, cue: capitals && vocabulary.hasCase(id) ? CAPITALS : 0, sentence }));
}

/** The start of a paste is enough to show what kind of thing it is. */
function sentenceTokens(text: string, sentence: Sentence, vocabulary: Vocabulary): Token[] {
  const part = text.slice(sentence.start, sentence.end);
  const words = (sentence.pasted ? firstCharacters(part, PASTE_CHARACTERS) : part).normalize("NFKC").split(SPACES);
  const tokens = words.flatMap((word) => (word === "" ? [] : wordTokens(word, sentence, vocabulary)));
  return sentence.pasted ? tokens.slice(0, PASTE_TOKENS) : tokens;
}

/** The twin of model/training/tokenizer.py. */
export function tokenize(text: string, vocabulary: Vocabulary): Token[] {
  const sentences = sentencesOf(text);
  const tokensAt = (index: number): Token[] => {
    const sentence = sentences[index] as Sentence;
    const found = sentenceTokens(text, sentence, vocabulary);
    const gap = text.slice(sentences[index - 1]?.end, sentence.start);
    if (found[0] !== undefined && gap.includes("\n")) found[0].cue |= LINE_START;
    return found;
  };
  // The middle of a long text is left out, so its sentences are never split.
  const [head, tail]: [Token[], Token[]] = [[], []];
  let [from, to] = [0, sentences.length];
  while (from < to && head.length < HEAD_TOKENS) head.push(...tokensAt(from++));
  while (from < to && tail.length < TAIL_TOKENS) tail.unshift(...tokensAt(--to));
  const tokens = [...head, ...tail];
  if (tokens[0] !== undefined) tokens[0].cue &= ~LINE_START;
  tokens.splice(HEAD_TOKENS, Math.max(0, tokens.length - HEAD_TOKENS - TAIL_TOKENS));
  const empty = { start: 0, end: 0, pasted: false };
  return [
    { id: START, cue: 0, sentence: tokens[0]?.sentence ?? empty },
    ...tokens,
    { id: END, cue: 0, sentence: tokens.at(-1)?.sentence ?? empty },
  ];
}
