import type { Catalogue } from "../../ports/catalogue.ts";
import type { Clock } from "../../ports/clock.ts";
import type { CauseKind } from "../../ports/reader.ts";
import { Refusal } from "../../ports/refusal.ts";
import type { Registers } from "../../ports/registers.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Guard } from "../guards/guard.ts";
import { byId } from "../ids.ts";
import { requireRule } from "../lessons/adoption.ts";
import { draftedLesson } from "../lessons/drafted/apply.ts";
import { type CauseDraft, DRAFTS, type DraftRegister, type LessonDraft } from "../lessons/drafted/register.ts";
import type { Evidence, EvidenceSources } from "../lessons/evidence.ts";
import { correctionId } from "../lessons/grouping/ids.ts";
import type { Lesson, LessonSource } from "../lessons/lesson.ts";
import { placeOf } from "../lessons/lesson-of.ts";
import { findLesson, lessonsIn } from "../lessons/lessons.ts";
import { asRule } from "../lessons/rule-text.ts";
import { findMoment, MOMENTS } from "../moments/register.ts";
import { required } from "../text/text.ts";
import type { Triage } from "../triage/triage.ts";
import { citing } from "./citing.ts";

/** A rule, a guard or a grouping. With no `lessons` it is a new lesson, and with several it joins them. */
export interface LessonProposal {
  by: string;
  lessons: readonly string[];
  /** Further turns that are instances. */
  turns: readonly Pick<LessonSource, "session_id" | "ordinal">[];
  /** Turns of those lessons that are no instances. */
  leave_out?: LessonProposal["turns"];
  title?: string;
  kind?: CauseKind;
  rule?: string;
  /** A rule that comes without a guard gets none. Null also takes back one that was proposed. */
  guard?: Guard | null;
}

/** `lesson` is as it would be once the proposal is accepted. */
export type WaitingLesson = Pick<LessonDraft, "id" | "by" | "at"> & { lesson: Lesson };

/** So that an agent in a loop cannot bury the operator. */
const MOST_WAITING = 50;

/** What agents propose. None of it counts until the operator accepts it. */
export class Proposals {
  constructor(
    private readonly sources: EvidenceSources,
    private readonly catalogue: Catalogue,
    private readonly registers: Registers,
    private readonly triage: Triage,
    private readonly clock: Clock,
  ) {}

  /** A second proposal for a lesson adds to the one that waits. */
  async lesson(proposal: LessonProposal): Promise<WaitingLesson> {
    const { by, lessons: ids, turns, leave_out = [], title, kind, rule, guard } = proposal;
    const evidence = await this.sources.gather();
    const all = lessonsIn(evidence);
    const waiting = (await this.waiting(evidence)).lessons
      .map(({ lesson }) => lesson)
      .filter(({ id }) => all.every((each) => each.id !== id));
    const own = ids.map((id) => findLesson([...all, ...waiting], id));
    own.forEach(requireRule);
    const cited = await Promise.all(turns.map((turn) => this.cite(turn, evidence.sessions.has(turn.session_id))));
    const lesson = own[0]?.id ?? correctionId(`drafted ${rule}`);
    const words = {
      title: title && asRule(title),
      kind,
      rule: rule && asRule(rule),
      guard: guard && { ...guard, say: asRule(guard.say) },
    };
    const at = await this.clock.now();

    return this.registers.update(DRAFTS, (register) => {
      const earlier = register.lessons.find((each) => each.waits && each.lesson === lesson);
      const identities = (wanted: LessonProposal["turns"]) =>
        [
          ...own.flatMap(({ sources }) => sources),
          ...[...(earlier?.cited ?? []), ...cited].map((each) => ({ ...each, identity: each.key })),
        ]
          .filter((source) => wanted.some((turn) => placeOf(turn) === placeOf(source)))
          .map(({ identity }) => identity);
      const stillOut = earlier?.left_out?.filter((identity) => !identities(turns).includes(identity)) ?? [];
      const kept = guard === null ? undefined : (words.guard ?? earlier?.guard);
      const draft: LessonDraft = {
        ...earlier,
        ...Object.fromEntries(Object.entries(words).filter(([, value]) => value)),
        id: earlier?.id ?? fingerprint(lesson, at),
        by,
        at,
        lesson,
        waits: true,
        guard: kept,
        unguarded: !kept && Boolean(guard === null || rule || earlier?.unguarded),
        left_out: [...stillOut, ...identities(leave_out)],
        replaces: [...new Set([...(earlier?.replaces ?? []), ...own.map(({ id }) => id)])],
        cited: [...(earlier?.cited ?? []), ...cited],
        sessions: [
          ...new Set([
            ...(earlier?.sessions ?? []),
            ...[...own.flatMap(({ sources }) => sources), ...cited].map(({ session_id }) => session_id),
          ]),
        ],
      };
      const preview = draftedLesson(draft, all, evidence);
      if (!preview)
        throw new Refusal("usage", "A new lesson needs a rule, and the turns in which the operator said it.");
      const lessons = [...register.lessons.filter((each) => each !== earlier), draft];
      return [bounded({ ...register, lessons }), { id: draft.id, by, at, lesson: preview }];
    });
  }

  async cause({ by, moment: typed, cause }: Pick<CauseDraft, "by" | "moment" | "cause">): Promise<CauseDraft> {
    const { id: moment, session_id } = findMoment(await this.registers.read(MOMENTS), typed);
    const words = required(asRule(cause), "cause", "Say what the agent did.", { action: "fill-in", field: "cause" });
    const draft = {
      id: fingerprint("cause", moment),
      by,
      at: await this.clock.now(),
      moment,
      session_id,
      cause: words,
    };
    return this.registers.update(DRAFTS, (register) => [
      bounded({ ...register, causes: [...register.causes.filter(({ id }) => id !== draft.id), draft] }),
      draft,
    ]);
  }

  /** From the evidence that the caller has gathered, if it has. */
  async waiting(
    gathered?: Evidence,
  ): Promise<{ lessons: WaitingLesson[]; causes: (CauseDraft & { quote: string })[] }> {
    const register = await this.registers.read(DRAFTS);
    const drafts = register.lessons.filter(({ waits }) => waits);
    if (drafts.length + register.causes.length === 0) return { lessons: [], causes: [] };
    const evidence = gathered ?? (await this.sources.gather());
    const all = lessonsIn(evidence);
    return {
      lessons: drafts.flatMap((draft) => {
        const lesson = draftedLesson(draft, all, evidence);
        return lesson ? { id: draft.id, by: draft.by, at: draft.at, lesson } : [];
      }),
      causes: register.causes.flatMap((draft) => {
        const moment = evidence.moments.find(({ id, cause }) => id === draft.moment && cause !== draft.cause);
        return moment ? { ...draft, quote: moment.quote } : [];
      }),
    };
  }

  /** An accepted cause is named. An accepted lesson takes its grouping and wording, and its rule is still to adopt. */
  async settle(typed: string, accepted: boolean): Promise<{ id: string; accepted: boolean }> {
    const { lessons, causes } = await this.registers.read(DRAFTS);
    const { id } = byId([...lessons.filter(({ waits }) => waits), ...causes], (draft) => draft.id, typed, "proposal");
    const cause = causes.find((draft) => draft.id === id);
    if (cause && accepted) await this.triage.cause([cause.moment], cause.cause);
    return this.registers.update(DRAFTS, (register) => {
      const kept = register.lessons.flatMap((draft) =>
        draft.id !== id ? draft : accepted ? { ...draft, waits: false } : [],
      );
      return [
        { ...register, lessons: kept, causes: register.causes.filter((draft) => draft.id !== id) },
        { id, accepted },
      ];
    });
  }

  private async cite({ session_id, ordinal }: LessonProposal["turns"][number], isIndexed: boolean) {
    const turns = isIndexed ? await this.catalogue.meanings({ session: session_id }) : [];
    const turn = turns.find((each) => each.ordinal === ordinal);
    if (turn) return citing(turn);
    throw new Refusal("unknown-session", `Session ${session_id} has no turn ${ordinal} that Oko has read.`);
  }
}

function bounded(register: DraftRegister): DraftRegister {
  if (register.lessons.filter(({ waits }) => waits).length + register.causes.length <= MOST_WAITING) return register;
  throw new Refusal("too-many-proposals", `${MOST_WAITING} proposals are waiting for the operator already.`);
}
