import type { Instant } from "../../ports/clock.ts";
import { earlierFirst, millisOf } from "../time.ts";
import { onlyEchoes } from "./cause-rules.ts";
import { mean } from "./finding/arithmetic.ts";
import { areOfOneFamily, GENERIC } from "./known/library.ts";
import { isCorrection, type Lesson, UNEXPLAINED } from "./lesson.ts";

const DAY = 86_400_000;
/** What was said this long before the history's latest lesson has lost half of what age can take. */
const HALF_LIFE = 45 * DAY;
const LEAST_WITH_AGE = 0.4;
const ANGER = 1.5;
/** A cluster is right less often than a lesson that the reader knows, and twice can be chance. */
const TRUST = { personal: 0.8, twice: 0.5 };
/** Plain reports that a fix did not work say least, so they follow this many lessons that say more. */
const BEFORE_GENERIC = 3;
/** A lesson's worth falls with this power of its confidence. */
const DOUBT = 2;
/** So that the first three are three different habits. */
const AFTER_ITS_FAMILY = 0.4;

/** The most worth fixing first: said in many sessions, lately, in anger, and beyond doubt. Last come what has no real rule, and what is answered. */
export function ranked(lessons: readonly Lesson[]): Lesson[] {
  const recencyOf = recencies(lessons);
  const alone = lessons.map((lesson) => ({ lesson, worth: worthOf(lesson, recencyOf) }));
  const known = alone.filter(({ lesson }) => lesson.known);
  const sorted = alone
    .map(({ lesson, worth }) => {
      const ahead = known.filter((other) => other.worth > worth && areOfOneFamily(other.lesson.known, lesson.known));
      return { lesson, worth: worth * AFTER_ITS_FAMILY ** ahead.length };
    })
    .sort(
      (a, b) =>
        tier(a.lesson) - tier(b.lesson) ||
        b.worth - a.worth ||
        b.lesson.count - a.lesson.count ||
        earlierFirst(a.lesson.id, b.lesson.id),
    )
    .map(({ lesson }) => lesson);
  const first = sorted.filter((lesson) => tier(lesson) === 0 && lesson.known !== GENERIC).slice(0, BEFORE_GENERIC);
  return [...new Set([...first, ...sorted])];
}

function tier(lesson: Lesson): number {
  if (lesson.id === UNEXPLAINED) return 3;
  return lesson.answered === lesson.count ? 2 : Number(onlyEchoes(lesson));
}

function worthOf(lesson: Lesson, recencyOf: (at: Instant) => number): number {
  const bySession = new Map<string, number>();
  for (const { session_id, at, moment } of lesson.sources) {
    bySession.set(session_id, Math.max(recencyOf(at) * (moment ? ANGER : 1), bySession.get(session_id) ?? 0));
  }
  const sessions = [...bySession.values()].reduce((sum, worth) => sum + worth, 0);
  const confidence = mean(lesson.sources.map((source) => source.confidence ?? 1));
  const trust = isCorrection(lesson) && !lesson.known ? TRUST.personal : 1;
  return trust * (bySession.size > 2 ? 1 : TRUST.twice) * confidence ** DOUBT * sessions;
}

/** By the history's own time, so that the order changes only with the evidence. */
function recencies(lessons: readonly Lesson[]): (at: Instant) => number {
  const dayOf = (at: Instant) => at.slice(0, 10);
  const days = [...new Set(lessons.flatMap(({ sources }) => sources.map(({ at }) => dayOf(at))))].sort();
  const latest = millisOf(days.at(-1) ?? "");
  const left = new Map(days.map((day) => [day, 0.5 ** ((latest - millisOf(day)) / HALF_LIFE)]));
  return (at) => LEAST_WITH_AGE + (1 - LEAST_WITH_AGE) * (left.get(dayOf(at)) ?? 0);
}
