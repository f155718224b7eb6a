import { normalise } from "../moments/normalise.ts";
import { clausesOf } from "./corrections/clauses.ts";
import { isAlike, meaningOf } from "./corrections/likeness.ts";
import { isCorrection, type Lesson } from "./lesson.ts";
import { writtenRuleIn } from "./written-rules.ts";

/** The files, relative to a project, from which agents take their rules. */
export const RULE_FILE_NAMES = ["AGENTS.md", "CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md", "GEMINI.md"];

/** Whether a file says this, however it is wrapped, listed or punctuated. */
export function says(text: string, rule: string): boolean {
  const words = normalise(rule);
  return words !== "" && normalise(text).includes(words);
}

/** Whether a file holds the lesson's rule: by its mark, word for word, or for a correction in like words. */
export function holds(text: string, lesson: Lesson): boolean {
  if (text.includes(`<!-- oko ${lesson.id} -->`) || says(text, writtenRuleIn(lesson.action) ?? lesson.action))
    return true;
  if (!isCorrection(lesson)) return false;
  const meaning = meaningOf(lesson.action);
  return clausesOf(text).some((clause) => isAlike(meaning, meaningOf(clause)));
}
