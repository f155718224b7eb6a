// What an agent can ask and propose. Nothing here decides anything for the operator.
import * as z from "zod";
import type { Guard } from "../../domain/guards/guard.ts";
import { checkedGuard } from "../../domain/guards/mistakes.ts";
import type { Bounds } from "../../domain/inquiries/bounds.ts";
import { correctionsIn } from "../../domain/inquiries/corrections.ts";
import { excerptOf } from "../../domain/inquiries/excerpt.ts";
import { guardTrial } from "../../domain/inquiries/guard-trial.ts";
import { ownLessons, withExcerpts } from "../../domain/inquiries/own-lessons.ts";
import { findLesson } from "../../domain/lessons/lessons.ts";
import { CAUSE_KINDS } from "../../ports/reader.ts";
import { Refusal } from "../../ports/refusal.ts";
import { cause as waitingCause, lesson as waitingLesson } from "./proposals.ts";
import { syncAll } from "./shared/catch-up.ts";
import { inquiry } from "./shared/inquiry.ts";
import { readTurns } from "./shared/reading.ts";
import { type Context, optionalText, text, useCase } from "./shared/use-case.ts";

const SECONDS_TO_READ = 10;
const TURNS_BEFORE = 3;
const PASTED = 2000;

const ids = z.array(text).readonly().default([]);

/** Syncs, and reads the project's newest turns for a few seconds. No word leaves the machine, whichever the reader. */
export const catchUp = useCase({ folder: text }, async (context, input) => {
  await syncAll(context);
  return inquiry({}, async ({ settings, turnMeanings }, { filter }) => {
    const scope = { ...filter, seconds: SECONDS_TO_READ };
    const isLocal = (await settings()).reader === "bundled";
    if (isLocal && (await readTurns(context, scope)).finished) return { unread: 0 };
    return { unread: await turnMeanings.complete(isLocal ? { ...scope, seconds: 0 } : scope) };
  })(context, input);
});

/** The lessons that came up in the project, the most worth fixing first. */
export const lessons = inquiry({}, async (context, bounds) => ({
  project: bounds.project,
  sessions: bounds.sessions.length,
  operator_turns: bounds.sessions.reduce((sum, { operator_turns }) => sum + operator_turns, 0),
  lessons: (await gathered(context, bounds)).lessons,
}));

export const lesson = inquiry({ id: text }, async (context, bounds, { id }) =>
  findLesson(await lessonsOrProposed(context, bounds), id),
);

/** The project's moments, and its turns that may hold a lesson. */
export const corrections = inquiry({}, async (context, bounds) => {
  const { evidence, lessons } = await gathered(context, bounds);
  return { corrections: correctionsIn(evidence, lessons, bounds) };
});

/** Newest first, but a long paste holds nearly any word, and so comes last. */
export const search = inquiry({ words: text }, async ({ sessions }, bounds, { words }) => {
  const found = bounds.own((await sessions.search(words, bounds.filter)).turns);
  const ranked = found.toSorted((a, b) => Number(a.text.length > PASTED) - Number(b.text.length > PASTED));
  const around = [words, ...words.split(/\s+/)];
  return { turns: ranked.map((hit) => ({ turn: bounds.idOf(hit), at: hit.at, words: excerptOf(hit.text, around) })) };
});

/** One turn with the rounds before it, and with its moment if it is one. */
export const turn = inquiry({ turn: text }, async ({ sessions, moments }, bounds, { turn: id }) => {
  const { session_id, ordinal } = bounds.turn(id);
  const { agent, opening, turns } = await sessions.show(session_id);
  const rounds = turns.map((round) => ({ ...round, turn: bounds.idOf({ session_id, ordinal: round.ordinal }) }));
  const round = rounds.find((each) => each.ordinal === ordinal);
  if (!round) throw new Refusal("unknown-session", `The words of turn ${id} are no longer stored.`);
  const before = rounds.filter((each) => each.ordinal < ordinal).slice(-TURNS_BEFORE);
  const moment = round.moment === undefined ? undefined : await moments.show(round.moment);
  return {
    agent,
    round,
    before,
    work_before: before.at(-1)?.agent ?? opening,
    moment: moment && { cause: moment.cause, suggested_cause: moment.suggested_cause?.cause },
  };
});

/** What is in place in the project, whether it held, and what waits for the operator. */
export const fixes = inquiry({}, async ({ guards, review, proposals, habits, ruleFiles }, bounds) => {
  const { reviews } = await review.report(bounds.filter);
  const waiting = await proposals.waiting();
  const agents = [...new Set(bounds.sessions.map(({ agent }) => agent))];
  const loaded = await Promise.all(agents.map((agent) => ruleFiles.loadedIn(bounds.project, agent)));
  return {
    rule_files: (await ruleFiles.hasFolder(bounds.project))
      ? [...new Set(loaded.flat())].filter((file) => bounds.shows(file))
      : undefined,
    habits: await habits.of(bounds.project),
    guards: (await guards.list()).guards.filter(({ project }) => bounds.reachedBy(project)),
    reviews: reviews.map(({ id, kind, at, change, summary }) => ({ id, kind, at, change, summary })),
    proposed_lessons: ownLessons(
      waiting.lessons.map(({ lesson }) => lesson),
      bounds,
    ),
    proposed_causes: bounds.own(waiting.causes).length,
  };
});

/** Replays the project's history through a guard. `lessons` and `turns` name the complaints that it is meant to end. */
export const testGuard = inquiry({ guard: z.unknown(), lessons: ids, turns: ids }, async (context, bounds, input) => {
  const named = await lessonsNamed(context, bounds, input.lessons);
  const sources = [...named.flatMap(({ turns }) => turns), ...input.turns.map((id) => bounds.turn(id))];
  return guardTrial(context.backtests, bounds, guardFor(bounds, input.guard), sources);
});

/** A rule, a guard or a grouping, which waits for the operator. A guard comes back with its backtest. */
export const proposeFix = inquiry(
  {
    by: text,
    lessons: ids,
    turns: ids,
    leave_out: ids,
    title: optionalText,
    kind: z.enum(CAUSE_KINDS).optional(),
    rule: optionalText,
    guard: z.unknown().optional(),
  },
  async (context, bounds, { lessons, turns, leave_out, guard: given, ...words }) => {
    const isWorded = words.title || words.kind || words.rule || given !== undefined;
    if (lessons.length < 2 && turns.length + leave_out.length === 0 && !isWorded)
      throw new Refusal("usage", "This proposes nothing. Give a rule, a guard, further turns, or lessons to join.");
    const { lesson } = await waitingLesson(context, {
      ...words,
      lessons: (await lessonsNamed(context, bounds, lessons)).map(({ id }) => id),
      turns: turns.map((id) => bounds.turn(id)),
      leave_out: leave_out.map((id) => bounds.turn(id)),
      guard: given && guardFor(bounds, given),
    });
    const [own] = ownLessons([lesson], bounds);
    const guard = given ? lesson.guard : own?.guard;
    return {
      lesson: own,
      guard,
      backtest: guard && (await guardTrial(context.backtests, bounds, guard, own?.turns ?? [])),
    };
  },
);

/** What the agent did to bring a moment about. It waits for the operator. */
export const proposeCause = inquiry({ by: text, turn: text, cause: text }, async (context, bounds, input) => {
  const id = bounds.idOf(bounds.turn(input.turn));
  const moment = bounds.own(await context.moments.recorded()).find((each) => bounds.idOf(each) === id);
  if (!moment) throw new Refusal("unknown-moment", `Turn ${id} is no moment, and only a moment has a cause.`);
  return { turn: id, cause: (await waitingCause(context, { ...input, moment: moment.id })).cause };
});

async function gathered({ evidence: sources, lessons }: Context, bounds: Bounds) {
  const evidence = await sources.gather();
  const own = ownLessons((await lessons.judged(evidence, bounds.filter)).lessons, bounds);
  return { evidence, lessons: withExcerpts(own, evidence, bounds) };
}

/** A lesson that so far is only proposed can be named too. */
async function lessonsOrProposed(context: Context, bounds: Bounds) {
  const { evidence, lessons } = await gathered(context, bounds);
  const proposed = (await context.proposals.waiting(evidence)).lessons.map(({ lesson }) => lesson);
  return [...lessons, ...ownLessons(proposed, bounds).filter(({ id }) => lessons.every((each) => each.id !== id))];
}

async function lessonsNamed(context: Context, bounds: Bounds, typed: readonly string[]) {
  const all = typed.length > 0 ? await lessonsOrProposed(context, bounds) : [];
  return typed.map((id) => findLesson(all, id));
}

/** Where a guard holds, and whether it blocks, is not for an agent to say. */
const guardFor = ({ project }: Bounds, given: unknown): Guard => ({ ...checkedGuard(given), project, mode: "warn" });
