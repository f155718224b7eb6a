const FENCED = /```[\s\S]*?(```|$)/g;
const ENDING = /(?<=[.!?])\s+|(?<=[。！？；])|\n/;
const BULLET = /^\s*([-*•]|\d+[.)])\s+/;

/** The sentences of a text, without its code blocks and list marks. "Use A. Not B." is one. */
export function clausesOf(text: string): string[] {
  return text
    .replace(FENCED, "\n")
    .replace(/\. not(?= \S+$)/gim, ", not")
    .split(ENDING)
    .flatMap((clause) => clause.replace(BULLET, "").trim() || []);
}
