import { groupBy } from "../../group-by.ts";
import { folded } from "../../text/phrases.ts";

const USING = "us(?:e|ing)|follow|run|activate|invoke|with|via";
const KINDS = "skills?|mcp|tools?|templates?|workflows?";
const WORD = String.raw`(?!(?:${USING}|the|an?|our|my|your|this|that|it|and|or|to|for|on|in|of|when|if)\b)[a-z](?:[\w:-]*\w)?`;
/** One or two words, after a word of using or before a kind of tool. */
const NAME = new RegExp(
  String.raw`(?<![\w:-])${WORD}(?: ${WORD})? (?:${KINDS})\b|(?<=\b(?:${USING}) (?:(?:the|our|my|your) )?)(?!(?:${KINDS})\b)${WORD}(?: ${WORD})?`,
  "gi",
);
const WITH_ITS_KIND = new RegExp(` (?:${KINDS})$`, "i");
/** Other words come after "use" too, so a name without its kind must come more often. */
const NAMED_FROM = { times: 3, withItsKind: 2, share: 0.15 };
const MOST_TOOLS = 3;

/** The skills, workflows and tools that these sentences keep naming, as they were typed. The commonest first. */
export function toolsNamed(sentences: readonly string[]): string[] {
  const typed = sentences.flatMap((sentence) => sentence.match(NAME) ?? []);
  return [...groupBy(typed, folded).values()]
    .filter(({ length }) => length >= NAMED_FROM.share * sentences.length)
    .filter((same) => same.length >= (WITH_ITS_KIND.test(same[0] ?? "") ? NAMED_FROM.withItsKind : NAMED_FROM.times))
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_TOOLS)
    .flatMap((same) => same.slice(0, 1));
}
