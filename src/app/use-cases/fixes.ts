import * as z from "zod";
import { worthFixing } from "../../domain/fixes/worth-fixing.ts";
import { checkedGuard } from "../../domain/guards/mistakes.ts";
import { requireRule } from "../../domain/lessons/adoption.ts";
import type { Lesson } from "../../domain/lessons/lesson.ts";
import { findLesson } from "../../domain/lessons/lessons.ts";
import { isOpen, isUnexplained } from "../../domain/moments/moment.ts";
import { isWhole } from "../../domain/sessions/filter.ts";
import { adopt as adoptRule } from "./rules.ts";
import { filtered } from "./shared/filter.ts";
import { type Context, flag, optionalText, text, useCase } from "./shared/use-case.ts";

const USUALLY_OFFERED = 5;

/**
 * The lessons most worth fixing, or those named, each with its rule and its guard's backtest. Without ids, also the
 * written rules that the agent breaks, the adopted ones that could be retired, and what agents have proposed. Nothing is stored.
 */
export const list = filtered(
  { ids: z.array(text).readonly().default([]), top: z.int().min(1).default(USUALLY_OFFERED) },
  async (context, { ids, top, ...filter }) => {
    const evidence = await context.evidence.gather();
    const { lessons, unreadable } = await context.lessons.judged(evidence, filter);
    const open = worthFixing(lessons, (await context.guards.list()).guards);
    const named = ids.length > 0;
    const chosen = named ? [...new Set(ids.map((id) => findLesson(lessons, id, unreadable)))] : open.slice(0, top);
    chosen.forEach(requireRule);

    const progress = context.observer.progress("Trying the guards on your history");
    const written = named ? [] : await context.checkableRules.of(filter);
    const { offers, broken } = await context.offers.for(chosen, written, { filter, examples: 1, progress });
    const { blocks, quiet } = await context.upkeep.of(lessons);
    const waiting = named ? { lessons: [], causes: [] } : await context.proposals.waiting(evidence);
    const more = open.filter((lesson) => !chosen.includes(lesson)).length;
    return { offers, more, broken, quiet: named ? [] : quiet, waiting, blocks, unreadable };
  },
);

/** Only the written rules that the agent breaks, each with its guard's backtest. */
export const broken = filtered({}, async ({ offers, checkableRules }, filter) => ({
  broken: (await offers.for([], await checkableRules.of(filter), { filter })).broken,
}));

/** Every lesson with its quotes, its sessions, its rules and its guard, and what agents have proposed. */
export const board = filtered({}, ({ board, lastBoard }, filter) =>
  isWhole(filter) ? lastBoard.keep(() => board.of(filter)) : board.of(filter),
);

/** The cards of the latest `board` without a filter. It is quick on any history, and may be out of date. */
export const lastBoard = useCase({}, async ({ lastBoard }) => ({ cards: await lastBoard.cards() }));

/**
 * Writes a lesson's rule into each file of `into`, and adds `guard`, which is an offer's guard. `answer` also gives the
 * lesson's open moments a cause where they have none, and answers them. Every step can be repeated.
 * `shown` has for each file the diff that the operator agreed to.
 */
export const adopt = useCase(
  {
    id: text,
    into: z.array(text).readonly(),
    text: optionalText,
    guard: z.unknown().optional(),
    answer: flag,
    shown: z.record(text, text).optional(),
  },
  async (context, { id, into, text, guard: given, answer, shown }) => {
    const lesson = await context.lessons.find(id);
    const checked = given === undefined ? undefined : checkedGuard(given);
    const rules = [];
    for (const file of into)
      rules.push(await adoptRule(context, { id: lesson.id, into: file, text, shown: shown?.[file] }));
    const guard = checked && (await context.guards.add({ ...checked, lesson: lesson.id }));

    const revision = [...rules.map(({ file }) => `rule in ${file}`), ...(guard ? [`guard ${guard.name}`] : [])][0];
    const answered = answer && revision ? await answerMoments(context, lesson, revision) : [];
    return { id: lesson.id, rules, guard, answered };
  },
);

async function answerMoments({ moments, triage }: Context, lesson: Lesson, revision: string): Promise<string[]> {
  const own = new Set(lesson.sources.map(({ moment }) => moment));
  const open = (await moments.recorded()).filter((moment) => own.has(moment.id) && isOpen(moment));
  const unexplained = open.filter(isUnexplained).map(({ id }) => id);
  await triage.cause(unexplained, lesson.title ?? lesson.explanation);
  const ids = open.map(({ id }) => id);
  await triage.answer(ids, { revision });
  return ids;
}
