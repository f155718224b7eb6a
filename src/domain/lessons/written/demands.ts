// Most of a rule file only describes the project, on the very subjects of the lessons, and that can mislead the reader.

import type { Line } from "./lines.ts";

const VERBS =
  `add address adhere aim answer apply ask assume avoid be branch build call capture challenge change check choose
  clean comment commit complete confirm consider consult continue cover create decide define delegate delete describe
  diagnose document edit ensure explain extend extract favor favour fetch find finish fix flag focus follow format
  give group hand handle identify implement include inspect investigate invoke keep leave limit lint load log look
  maintain make mark match merge minimize mirror move name open organize outline plan prefer present preserve propose
  prove provide pull push put read rebase record refactor remove replace reply report reproduce research resolve
  respect respond restart reuse review run say search separate show simplify skip spawn speak split stage start state stay
  stick stop store summarize take tell test think track translate treat try understand update use validate verify
  wait watch work write`.split(/\s+/);

/** Where a clause starts: after a label, a condition or another clause. */
const ORDERS = new RegExp(
  String.raw`(?:^\W*|[:;,?→—–] |\s-\s)(?:(?:please|only|first|then|also|just|\w+ly) )?(?:${VERBS.join("|")})(?: (?!-)|\.$)`,
  "i",
);
const OBLIGES =
  /\b(?:must|should|shall|always|never|do not|don['’]t|needs?|requires?|required|mandatory|before (?:each|every))\b|(?:^\W*|: )(?:no|one) /i;
/** An entry of a list of commands or files, with what it is for. */
const ENTRY = /^(?:`[^`]+`|\S+\.\w+)(?: (?:or|\/) `[^`]+`)*(?::|\s[-–—#])/;
const NOT_ENGLISH = /(?![a-z])\p{L}/iu;

/** Whether the sentence tells the agent what to do. In another language than English, only its shape can speak against it. */
export function isDemand({ text, lead }: Pick<Line, "text" | "lead">): boolean {
  if (ENTRY.test(text)) return false;
  return Boolean(lead) || NOT_ENGLISH.test(text) || OBLIGES.test(text) || ORDERS.test(text);
}

const OCCASION =
  /\b(?:before|after|until|every|each|end of|done|finish\w*|pass(?:es|ing)?|succeeds?|green|clean|fix(?:ed)?(?![:`-]))\b/i;

/** Whether it says when a check is due or that it must pass, and not just how to run it. */
export const makesDue = (sentence: string) =>
  NOT_ENGLISH.test(sentence) || OCCASION.test(sentence.replace(/`[^`]*`/g, ""));
