// The reader tells what a sentence is about. Most of a rule file only describes the project, on the very same subjects.

const VERBS =
  `add address aim answer apply ask avoid be branch build call change check choose clean commit confirm create define
  delete describe document edit ensure explain extract find finish fix focus follow format give handle implement include
  investigate keep leave lint look maintain make mark match merge name open plan prefer preserve put read record refactor
  remove reply report reproduce resolve respond restart reuse review run search speak split start stay stick stop tell test
  think try update use validate verify wait work write`.split(/\s+/);

/** Where a clause starts: after a label, a condition or another clause. */
const ORDERS = new RegExp(
  String.raw`(?:^\W*|[:;,?→—–] |\s-\s)(?:(?:please|only|first|then|also) )?(?:${VERBS.join("|")}) (?!-)`,
  "i",
);
const OBLIGES = /\b(?:must|should|shall|always|never|do not|don['’]t|needs?|requires?|required)\b|^\W*(?:no|one) /i;
/** An entry of a list of commands or files, with what it is for. */
const ENTRY = /^(?:`[^`]+`|\S+\.\w+)(?: (?:or|\/) `[^`]+`)*(?::|\s[-–—#])/;
const NOT_ENGLISH = /(?![a-z])\p{L}/iu;
const FEWEST_WORDS = 3;

/** Whether the sentence tells the agent what to do. In another language than English, only its shape can speak against it. */
export function isDemand(sentence: string): boolean {
  if (ENTRY.test(sentence)) return false;
  if (NOT_ENGLISH.test(sentence)) return true;
  return sentence.split(" ").length >= FEWEST_WORDS && (OBLIGES.test(sentence) || ORDERS.test(sentence));
}

const OCCASION = /\b(?:before|after|until|every|each|end of|done|finish\w*|pass(?:es|ing)?|fix(?:ed)?(?![:`-]))\b/i;

/** Whether it says when a check is due or that it must pass, and not just how to run it. */
export const makesDue = (sentence: string) =>
  NOT_ENGLISH.test(sentence) || OCCASION.test(sentence.replace(/`[^`]*`/g, ""));
