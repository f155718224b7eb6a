import { shapesOfRule } from "../../guards/drafting/from-rule.ts";
import { anyCheck, type CheckKind } from "../../guards/drafting/shapes.ts";
import { NO_HABITS } from "../../history/habits.ts";
import { toolsIn } from "../../shell/commands.ts";
import { Pattern } from "../../text/pattern.ts";
import { mean } from "../finding/arithmetic.ts";
import type { Candidate } from "../finding/candidates.ts";
import { likenessTo, type Statement } from "../finding/instances.ts";
import { GENERIC, type KnownId } from "../known/library.ts";
import type { Lesson } from "../lesson.ts";
import { areOpposed } from "../wording/refusals.ts";
import { isDemand, makesDue } from "./demands.ts";

/** A wrong match keeps a needed rule from the operator and blames the agent, so a doubtful one is none. */
const KNOWN_FROM = { sure: 0.75, likely: 0.25 };
/** How like the lesson's turns a sentence must be, by how sure the reader is that it states the lesson. */
const ALIKE_FROM = { sure: 0.25, likely: 0.4, personal: 0.5 };
const TURNS_COMPARED = 30;

/** The lessons about a check that was not run. */
const CHECKS: { [Id in KnownId]?: CheckKind } = {
  "failing-tests": "test",
  "failing-lint": "lint",
  "failing-build": "build",
};

/** The statement that best says what the lesson's turns say, if any does. */
export function covering<T extends Statement>(
  lesson: Lesson,
  turns: readonly Candidate[],
  statements: readonly T[],
): T | undefined {
  const { known } = lesson;
  const latest = turns.slice(-TURNS_COMPARED);
  if (known === GENERIC) return undefined;
  const matches = statements.flatMap((statement) => {
    const needed = callsForItsGuard(statement.text, lesson) ? 0 : likenessNeeded(statement, lesson);
    if (needed === undefined) return [];
    const alike = latest.length > 0 ? mean(latest.map(likenessTo(statement))) : 0;
    const stated = known ? (statement.meaning.known[known] ?? 0) : 0;
    return alike >= needed ? { statement, fit: alike + stated } : [];
  });
  return matches.sort((a, b) => b.fit - a.fit)[0]?.statement;
}

/** Undefined for a statement that cannot be the lesson's rule. */
function likenessNeeded({ text, meaning }: Statement, { known, action }: Lesson): number | undefined {
  if (!known) return areOpposed(action, text) ? undefined : ALIKE_FROM.personal;
  const probability = meaning.known[known] ?? 0;
  if (probability < Math.max(KNOWN_FROM.likely, ...Object.values(meaning.known)) || !isDemand(text)) return undefined;
  if (CHECKS[known] && (!makesDue(text) || areOpposed(action, text))) return undefined;
  return probability >= KNOWN_FROM.sure ? ALIKE_FROM.sure : ALIKE_FROM.likely;
}

/** Two rules that one guard would enforce are the same rule. The reader knows no project's commands, so this finds more. */
function callsForItsGuard(sentence: string, { known, guard }: Lesson): boolean {
  const check = known && CHECKS[known];
  if (!guard && !check) return false;
  const shapes = shapesOfRule(sentence, NO_HABITS).map(({ shape }) => shape);
  if (!check) return shapes.some(({ name }) => subjectOf(name) === subjectOf(guard?.name ?? ""));
  if (!shapes.some(({ needs_command }) => needs_command)) return false;
  const isCheck = new Pattern(anyCheck([check], []));
  const commands = [...sentence.matchAll(/`([^`]+)`/g)].flatMap(([, span = ""]) => toolsIn(span));
  return (
    shapes.some(({ name }) => name === `${check}-first`) || commands.some(({ words }) => isCheck.test(words.join(" ")))
  );
}

/** Keeping commits and keeping pushes off the trunk are one lesson, and so is waiting for leave to do either. */
const subjectOf = (guard: string) =>
  guard.replace(/^no-\w+-on-\w+$/, "off-trunk").replace(/^[\w-]+-when-asked$/, "when-asked");
