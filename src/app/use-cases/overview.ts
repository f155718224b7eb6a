import { beyondGuards, worthFixing } from "../../domain/fixes/worth-fixing.ts";
import { groupBy } from "../../domain/group-by.ts";
import type { SyncReport } from "../../domain/intake/sync-report.ts";
import { cameBack } from "../../domain/lessons/review/review.ts";
import type { JudgedLesson } from "../../domain/lessons/standing.ts";
import { summarise } from "../../domain/moments/moments.ts";
import type { Session } from "../../ports/history.ts";
import { Refusal } from "../../ports/refusal.ts";
import { withWayOut } from "../../ports/typed-steps.ts";
import { count } from "../cli/output/words.ts";
import { syncAll } from "./shared/catch-up.ts";
import { readUnasked } from "./shared/reading.ts";
import { type Context, useCase } from "./shared/use-case.ts";

const LATEST_MOMENTS = 5;
const FIRST_LESSONS = 3;
const SECONDS_TO_FIRST_LOOK = 6;

/** Syncs and reads, then tells how things stand. */
export const report = useCase({}, async (context) => {
  const sync = await syncAndRead(context);
  const sessions = await context.catalogue.sessions();
  const { moments, summary } = await context.moments.list({ limit: LATEST_MOMENTS });
  const { lessons, reviews } = await context.review.report();
  return {
    sync,
    found: foundIn(sessions),
    looked_in: sessions.length === 0 ? (await context.intake.survey()).places : undefined,
    ...(await toFix(context, lessons)),
    activity: await context.activity.report(),
    summary,
    moments,
    came_back: cameBack(reviews),
    fixes: reviews
      .filter(({ kind }) => kind !== "written")
      .map(({ id, title, cause, change, summary, gone }) => ({ id, title: title ?? cause, change, summary, gone })),
  };
});

/** What is stored, without syncing: the counts, and the projects and agents that a filter can name. */
export const totals = useCase({}, async ({ moments, catalogue, lastSync }) => {
  const summary = summarise(await moments.recorded());
  const sessions = await catalogue.sessions();
  const distinct = (field: "project" | "agent") => [...new Set(sessions.flatMap((each) => each[field] ?? []))].sort();
  return {
    summary,
    sessions: sessions.length,
    projects: distinct("project"),
    agents: distinct("agent"),
    synced_at: await lastSync.at(),
  };
});

/** A long first run shows what the newest turns hold, once, before it goes on with the rest. */
async function syncAndRead(context: Context): Promise<SyncReport> {
  let shown = false;
  const sync = await syncAll(context, [], async () => {
    // How many turns may go to a reader elsewhere is decided once, when all are known.
    if ((await context.reader.profile()).destination) return;
    await readIfPossible(context, SECONDS_TO_FIRST_LOOK);
    shown = await showFirstLook(context);
  });
  if (!shown) {
    if (await readIfPossible(context, SECONDS_TO_FIRST_LOOK)) return sync;
    await showFirstLook(context);
  }
  await readIfPossible(context);
  return sync;
}

/** False when there is nothing to show. */
async function showFirstLook(context: Context): Promise<boolean> {
  const { lessons } = await toFix(context, (await context.lessons.all()).lessons);
  const { moments } = await context.moments.list({ limit: 2 });
  if (lessons.length + moments.length === 0) return false;
  context.observer.firstLook({ lessons, moments });
  return true;
}

async function toFix({ guards }: Context, all: readonly JudgedLesson[]) {
  const open = worthFixing(all, (await guards.list()).guards);
  return {
    lessons: open.slice(0, FIRST_LESSONS),
    more_lessons: Math.max(0, open.length - FIRST_LESSONS),
    beyond_guards: beyondGuards(all).slice(0, 2),
  };
}

/** False when the time ran out first. When the reader fails, what was read before is still worth showing. */
async function readIfPossible(context: Context, seconds?: number): Promise<boolean> {
  try {
    const { model, failed, failures, finished } = await readUnasked(context, { seconds });
    if (failed > 0) context.observer.warn(`oko: ${model} failed on ${count(failed, "turn")} (${failures[0]}).`);
    return finished;
  } catch (error) {
    if (!(error instanceof Refusal && error.code.startsWith("reader"))) throw error;
    context.observer.warn(`oko: ${withWayOut(error)}`);
    return true;
  }
}

function foundIn(sessions: readonly Session[]) {
  return [...groupBy(sessions, ({ agent }) => agent)]
    .map(([agent, own]) => ({
      agent,
      sessions: own.length,
      operator_turns: own.reduce((sum, { operator_turns }) => sum + operator_turns, 0),
    }))
    .sort((a, b) => b.sessions - a.sessions);
}
