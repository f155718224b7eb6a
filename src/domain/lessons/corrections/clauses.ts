const FENCED = /```[\s\S]*?(```|$)/g;
const ENDING = /(?<=[.!?])\s+|(?<=[。！？；])|\n/;
const BULLET = /^\s*([-*•]|\d+[.)])\s+/;

/** The sentences of a text, without its code blocks and list marks. */
export function clausesOf(text: string): string[] {
  return text
    .replace(FENCED, "\n")
    .split(ENDING)
    .flatMap((clause) => clause.replace(BULLET, "").trim() || []);
}
