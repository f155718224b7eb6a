import { groupBy } from "../../group-by.ts";
import { folded } from "../../text/phrases.ts";

const USING = "us(?:e|ing)|follow|run|activate|invoke|with|via";
const KINDS = "skills?|mcp|tools?|templates?|workflows?";
const WORD = String.raw`(?!(?:${USING}|the|an?|our|my|your|this|that|it|and|or|to|for|on|in|of|when|if)\b)[a-z](?:[\w:-]*\w)?`;
/** One or two words, after a word of using or before a kind of tool. */
const TOOL = new RegExp(
  String.raw`(?<![\w:-])${WORD}(?: ${WORD})? (?:${KINDS})\b|(?<=\b(?:${USING}) (?:(?:the|our|my|your) )?)(?!(?:${KINDS})\b)${WORD}(?: ${WORD})?`,
  "gi",
);
/** Without its folders, since a typed path can start anywhere and can hold the operator's user name. */
const DOCUMENT = /(?<![\w.-])[a-z][\w-]{0,60}\.mdc?\b/gi;
const SURELY_A_NAME = new RegExp(String.raw` (?:${KINDS})$|\.mdc?$`, "i");
/** Other words come after "use" too, so a name that does not say what it is must come more often. */
const NAMED_FROM = { times: 3, ifSure: 2, share: 0.15 };
const MOST_NAMES = 3;

/** The skills, workflows and tools that these sentences keep naming. */
export const toolsNamed = (sentences: readonly string[]) => keptNaming(TOOL, sentences);

export const documentsNamed = (sentences: readonly string[]) => keptNaming(DOCUMENT, sentences);

/** As they were first typed, and the commonest first. */
function keptNaming(name: RegExp, sentences: readonly string[]): string[] {
  const typed = sentences.flatMap((sentence) => [...new Set(sentence.match(name))]);
  return [...groupBy(typed, folded).values()]
    .filter(({ length }) => length >= NAMED_FROM.share * sentences.length)
    .filter((same) => same.length >= (SURELY_A_NAME.test(same[0] ?? "") ? NAMED_FROM.ifSure : NAMED_FROM.times))
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_NAMES)
    .flatMap((same) => same.slice(0, 1));
}
