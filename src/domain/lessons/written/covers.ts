import { shapesOfRule } from "../../guards/drafting/from-rule.ts";
import { anyCheck, type CheckKind } from "../../guards/drafting/shapes.ts";
import { NO_HABITS } from "../../history/habits.ts";
import { toolsIn } from "../../shell/commands.ts";
import { Pattern } from "../../text/pattern.ts";
import { mean } from "../finding/arithmetic.ts";
import type { Candidate } from "../finding/candidates.ts";
import { likenessTo, type Statement } from "../finding/instances.ts";
import { type Facet, facetsIn } from "../known/facets.ts";
import { GENERIC, type KnownId } from "../known/library.ts";
import type { Lesson } from "../lesson.ts";
import { areOpposed } from "../wording/refusals.ts";
import { contradicts } from "./contradicts.ts";
import { isDemand, makesDue } from "./demands.ts";
import { inContext, type Line } from "./lines.ts";

type Sentence = Statement & Pick<Line, "lead">;

/**
 * A wrong match keeps a needed rule from the operator and blames the agent, so a doubtful one is none. The less sure the
 * reader is that a sentence states the lesson, the more like the lesson's turns it must be.
 */
const STATED_FROM = { sure: 0.7, likely: 0.4, guarded: 0.1 };
const ALIKE_FROM = { sure: 0.2, likely: 0.4, personal: 0.5 };
const TURNS_COMPARED = 30;

/** The lessons about a check that was not run. */
const CHECKS: { [Id in KnownId]?: CheckKind } = {
  "failing-tests": "test",
  "failing-lint": "lint",
  "failing-build": "build",
};

/** These lessons stand for two different rules, and the facet tells which is meant. */
const EITHER: { [Id in KnownId]?: Facet } = {
  "commit-messages": "attribution",
  "dev-servers": "restart",
  "foreign-text": "emoji",
};

/** The sentence that best says what the lesson's turns say, if any does. */
export function covering<T extends Sentence>(
  lesson: Lesson,
  turns: readonly Candidate[],
  sentences: readonly T[],
): T | undefined {
  const { known } = lesson;
  const latest = turns.slice(-TURNS_COMPARED);
  if (known === GENERIC) return undefined;
  const matches = sentences.flatMap((sentence) => {
    const stated = known ? (sentence.meaning.known[known] ?? 0) : 0;
    const needed = likenessNeeded(sentence, stated, lesson);
    if (needed === undefined) return [];
    const alike = latest.length > 0 ? mean(latest.map(likenessTo(sentence))) : 0;
    return alike >= needed ? { sentence, fit: alike + stated } : [];
  });
  return matches.sort((a, b) => b.fit - a.fit)[0]?.sentence;
}

/** Undefined for a sentence that cannot be the lesson's rule. */
function likenessNeeded(sentence: Sentence, stated: number, lesson: Lesson): number | undefined {
  const { known, action } = lesson;
  const text = inContext(sentence);
  const isCheck = known !== undefined && known in CHECKS;
  // A guard takes a run of the tests for a build too, but a rule about tests is not one about the build.
  if ((!isCheck || stated >= STATED_FROM.guarded) && callsForItsGuard(sentence.text, lesson)) return 0;
  if (!known) return areOpposed(action, text) ? undefined : ALIKE_FROM.personal;
  if (stated < STATED_FROM.likely || !isDemand(sentence)) return undefined;
  if (contradicts(text, action) || meansTheOther(text, lesson)) return undefined;
  if (isCheck && (!makesDue(text) || areOpposed(action, text))) return undefined;
  return stated >= STATED_FROM.sure ? ALIKE_FROM.sure : ALIKE_FROM.likely;
}

function meansTheOther(text: string, { known, sources }: Lesson): boolean {
  const facet = known && EITHER[known];
  if (!facet) return false;
  const said = sources.flatMap(({ sentence }) => sentence ?? []);
  return facetsIn(said).includes(facet) !== facetsIn([text]).includes(facet);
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
