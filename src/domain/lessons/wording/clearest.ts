import { folded, phrases } from "../../text/phrases.ts";
import { mean } from "../finding/arithmetic.ts";
import type { Candidate } from "../finding/candidates.ts";
import { type Group, turnsOf } from "../finding/group.ts";
import { meanOf, products } from "../finding/sparse.ts";
import { oneLine } from "../lesson.ts";
import { areOpposed } from "./refusals.ts";

const LONGEST = 200;
const FEWEST_WORDS = 3;
const MOST_VOTERS = 30;
/** A word, or two characters where a script has no spaces. */
const WORD = /[\u0e00-\u0e7f\u3040-\ud7af]{2}|[a-z\u00c0-\u1fff]{2,}/gi;
/** From here the reader is so sure of a lesson that a sentence in a language that the lists below lack needs no word of theirs. */
const SURE_FROM = 0.75;
/** Below this the reader takes the turns for tasks, whatever words they have. */
const STANDING_FROM = 0.25;
const ENGLISH = /\b(?:the|is|are|be|it|its|this|that|you|and|of|with|from|for|to|not|all)\b/i;

const LEAD_IN =
  /^(?:[-*•] |\d+[.)] |(?:no+|nope|wait|stop|actually|again|also|and|but|so|now|ok|okay|hmm+|oh|oops|yes|yeah|sorry|note|remember|reminder|btw|nie|nein|non|não|нет|ні)[,.:!…\s]*[,.:!…—-]\s+|(?:不对|不對|不|いや|違う|아니)[，,、。 ]+|(?:also|and|but|so|actually|again|please|pls),? )+/i;
const REQUEST = /^(?:can|could|would) (?:you|we) (?:please )?(.*?)\??$/i;
/** Three commas make a list of steps for one task. */
const NO_PROSE = /(?:,.*){3}|[{}|❯⎿│?？؟]|=>|:\d+|^[#>$[<+/@]|[:,]$|https?:|\d\d:\d\d|\.\.\.|…|[吗嗎呢]。?$/;

/** Words that make a sentence hold beyond the task at hand. */
const STANDING = phrases(
  `^don'?t, ^do not, (?<=[;,] )(?:don'?t|do not|not)$$, never, always, ^stop ~ing, avoid, instead of, from now on, prefer$$, must$$,
  should, belongs? in, every time, whenever, before (?:you|~ing), after (?:each|every), ^use$$, we use$$, ^no ~s$$, ^keep$$,
  (?<=^[^,]+ )first$$\\W*$,
  zawsze, nigdy, zamiast, używaj, immer$$, niemals, statt$$, toujours, jamais, au lieu de, siempre, nunca, sempre, en vez de,
  em vez de, всегда, никогда, вместо, используй, завжди, ніколи, замість, використовуй, asla$$, her zaman, luôn, đừng, jangan, selalu,
  altijd, nooit, alltid, aldrig, aina$$`,
  "不要, 别用, 別用, 禁止, 不准, 不许, 而不是, 务必, 務必, 必须, 必須, 记得, 記得, 每次, ないで, 必ず, ではなく, 지 마, 말고, 항상, 반드시, همیشه, هرگز",
);

/** An opening that continues another sentence or reports, and words that point at what only that conversation knew. */
const LEANING = phrases(
  `^(?:rather|instead|or|because|which|like|not|then|otherwise|why|what|how|is|are|does|did|there|let'?s|i(?! (?:want|prefer|don't want)))$$,
  ^(?:should|shall|can|could|would|do) (?:i|we|you)$$,
  ^(?:\\S+ ){0,3}(?:it|that|they|one)$$, ^(?:\\S+ ){0,5}them$$, (?:that|so)\\W*$, (?:these|those|more|above|below|yet|for now|the current|the same|the other)$$,
  this$$(?! (?:repo|project|codebase)), esto$$, eso$$, isso$$, ça$$, cela$$, это, этот, эти, tego$$, diese`,
  "这个, 這個, 这些, 這些, 那个, 那個, 这样, 這樣, 上面, これ, それ, この, その, 이거, 그거, 이것",
);

const RULE_AFTER_TASK = /^(.+?)[,;] (?:but |and )?((?:don['’]?t|do not|never|always) .*)$/i;

/** The sentence as an instruction, without what led up to it, and without the task of the day before it. */
export function bare(sentence: string): string {
  const whole = oneLine(sentence).replace(LEAD_IN, "").replace(REQUEST, "$1").trim();
  const [, task = "", rule] = RULE_AFTER_TASK.exec(whole) ?? [];
  return rule && !isStanding(task) ? rule : whole;
}

export const isStanding = (instruction: string) => STANDING.test(folded(instruction));

function standsAlone(instruction: string): boolean {
  if (instruction.length > LONGEST || NO_PROSE.test(instruction)) return false;
  return (instruction.match(WORD)?.length ?? 0) >= FEWEST_WORDS && !LEANING.test(folded(instruction));
}

/** The reader's word is on the whole turn, so it speaks for a sentence only where there is little else. */
const isSurelyRule = (instruction: string, { text, meaning }: Candidate) =>
  meaning.lesson >= SURE_FROM && text.length <= LONGEST && !ENGLISH.test(instruction);

export interface Clearest {
  text: string;
  /** How much of its spelling the other turns share, from 0 to 1. */
  agreed: number;
}

/** The operator's sentence that best serves as the group's rule. None, if each needs its context or most turns say the opposite. */
export function clearest(group: Group): Clearest | undefined {
  const turns = turnsOf(group);
  const grams = turns.map((turn) => turn.grams);
  const alike = products(grams, [meanOf(grams)]);
  const usual = mean(turns.map(({ meaning }) => meaning.lesson));
  const rules = turns.flatMap((turn, index) => {
    const text = bare(turn.sentence);
    const standing = isStanding(text);
    const isRule = standing ? Math.max(usual, turn.meaning.lesson) >= STANDING_FROM : isSurelyRule(text, turn);
    if (!isRule || !standsAlone(text)) return [];
    // Words that no other turn has belong to the task of the day.
    const agreed = (turns.length * (alike[index] as number) - 1) / Math.max(1, turns.length - 1);
    const clarity = agreed + turn.meaning.lesson / 2 + Number(standing) / 4 - text.length / (4 * LONGEST);
    return { text, agreed, clarity };
  });
  const voters = turns.slice(0, MOST_VOTERS);
  const isOutvoted = ({ text }: Clearest) =>
    2 * voters.filter(({ sentence }) => areOpposed(text, sentence)).length > voters.length;
  return rules.sort((a, b) => b.clarity - a.clarity).find((rule) => !isOutvoted(rule));
}
