import * as z from "zod";
import { UNEXPLAINED } from "../../domain/lessons/lesson.ts";
import { digestOf } from "../../domain/lessons/lessons.ts";
import { Refusal } from "../../ports/refusal.ts";
import { filtered } from "./shared/filter.ts";
import { flag, optionalText, text, useCase } from "./shared/use-case.ts";

/** Every lesson, whatever was decided about it. */
export const list = filtered({}, ({ lessons }, filter) => lessons.all(filter));

/** The lessons that still need a rule. `first` is the one to adopt first, with its file. `all` adds those that were adopted, rejected or retired. */
export const digest = filtered({ all: flag }, async (context, { all, ...filter }) => {
  const { lessons, unreadable, unread } = await context.lessons.all(filter);
  const decided = lessons.filter(({ status }) => status !== "proposed" && status !== "ignored");
  const digest = digestOf(lessons, unreadable);
  const first = digest.proposals.find(({ id }) => id !== UNEXPLAINED);
  // Whatever cannot be read is named in the digest already.
  const placed = first && (await context.placement.placesFor(first).catch(() => undefined));
  const into = placed?.into?.[0];
  return { ...digest, unread, ...(all && { decided }), ...(first && { first: { id: first.id, into } }) };
});

export const show = useCase({ id: text }, ({ lessons }, { id }) => lessons.find(id));

/** Makes one lesson of several. `into`, or else the first, keeps its id and its rule. */
export const merge = useCase({ ids: z.array(text).min(1), into: optionalText }, ({ regrouping }, { ids, into }) => {
  const home = into ?? (ids.length > 1 ? ids[0] : undefined);
  if (home === undefined)
    throw new Refusal("usage", "Name at least two lessons to merge.", { next: { action: "show-lessons" } });
  return regrouping.merge(ids, home);
});

/** Takes turns out of a lesson. A source is a moment, a session, `SESSION:ORDINAL`, or its `identity`. */
export const exclude = useCase({ id: text, sources: z.array(text).min(1) }, ({ regrouping }, { id, sources }) =>
  regrouping.exclude(id, sources),
);

/** Undoes the merges into a lesson and the exclusions from it. */
export const reset = useCase({ id: text }, ({ regrouping }, { id }) => regrouping.reset(id));

/** Has the configured language model word a lesson's rule. Nothing is stored. */
export const draft = useCase({ id: text }, ({ drafts, observer }, { id }) =>
  drafts.draft(id, (count, destination) => observer.sending({ what: "quotes", count, destination })),
);

/** Whether each answer, rule and guard held. `quick` opens no transcript, and so leaves out what the agent did. */
export const review = filtered({ quick: flag }, async ({ review, turnMeanings, observer }, { quick, ...filter }) => {
  if (!quick) await turnMeanings.complete({ progress: observer.progress("Reading turns") });
  const replaying = quick ? undefined : { progress: observer.progress("Replaying the history") };
  const { reviews, unreadable } = await review.report(filter, replaying);
  return { reviews, unreadable };
});
