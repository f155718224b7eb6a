import { END, START, type Vocabulary } from "./vocabulary.ts";
import { foldCase, wordsByLine } from "./words.ts";

const HEAD_TOKENS = 64;
const TAIL_TOKENS = 30;
export const MAX_TOKENS = HEAD_TOKENS + TAIL_TOKENS + 2;
const CAPITALS = 1;
const LINE_START = 2;
const ASCII = /^\p{ASCII}*$/u;

export interface Token {
  id: number;
  /** What case folding and word splitting took away, as bits. The model has learned what they are worth. */
  cue: number;
}

function wordTokens(word: string, vocabulary: Vocabulary): Token[] {
  const folded = foldCase(word);
  let ids = vocabulary.split(folded);
  // A path, a hash or an address would use up the budget and says nothing about the mood.
  if (ids.length > 8 && ASCII.test(word)) ids = [...ids.slice(0, 4), ...ids.slice(-3)];
  const capitals = word === word.toUpperCase() && word !== folded && [...word].length > 1;
  return ids.map((id) => ({ id, cue: capitals && vocabulary.hasCase(id) ? CAPITALS : 0 }));
}

/** The twin of model/training/tokenizer.py. */
export function tokenize(text: string, vocabulary: Vocabulary): Token[] {
  const tokens: Token[] = [];
  for (const words of wordsByLine(text)) {
    const line = words.flatMap((word) => wordTokens(word, vocabulary));
    if (line[0] !== undefined && tokens.length > 0) line[0].cue |= LINE_START;
    tokens.push(...line);
  }
  tokens.splice(HEAD_TOKENS, Math.max(0, tokens.length - HEAD_TOKENS - TAIL_TOKENS));
  return [{ id: START, cue: 0 }, ...tokens, { id: END, cue: 0 }];
}
