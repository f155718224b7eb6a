import type { Catalogue, MeantTurn } from "../../../ports/catalogue.ts";
import type { Clock } from "../../../ports/clock.ts";
import { Refusal } from "../../../ports/refusal.ts";
import type { Registers } from "../../../ports/registers.ts";
import type { Brief, Writer } from "../../../ports/writer.ts";
import type { Backtests, Replaying } from "../../guards/backtest/backtests.ts";
import type { ProjectHabits } from "../../history/project-habits.ts";
import { DRAFTS, type LessonDraft } from "../../lessons/drafted/register.ts";
import type { EvidenceSources } from "../../lessons/evidence.ts";
import { candidatesAmong } from "../../lessons/finding/candidates.ts";
import { isCorrection } from "../../lessons/lesson.ts";
import { lessonsIn } from "../../lessons/lessons.ts";
import { earlierFirst } from "../../time.ts";
import { briefOf, lessonsInReply } from "./brief.ts";
import { type Dropped, regrouped } from "./regroup.ts";

/** At 400 characters each, they fit the context of the usual models with room to think. */
export const MOST_TURNS = 1200;

export interface RefinePlan {
  project: string;
  model: string;
  destination: string;
  turns: MeantTurn[];
  brief: Brief;
}

/** One pass in which a language model regroups and words a project's lessons. Nothing of it is adopted. */
export class Refining {
  constructor(
    private readonly sources: EvidenceSources,
    private readonly catalogue: Catalogue,
    private readonly registers: Registers,
    private readonly habits: ProjectHabits,
    private readonly backtests: Backtests,
    private readonly writer: Writer,
    private readonly clock: Clock,
  ) {}

  /** What would be sent: the turns that are most likely to hold a lesson. */
  async plan(project: string, limit = MOST_TURNS): Promise<RefinePlan> {
    const profile = await this.writer.profile();
    const { sessions, gone } = await this.sources.gather({ corrections: false });
    const own = (await this.catalogue.meanings()).filter(
      ({ session_id, key }) => sessions.get(session_id)?.project === project && !gone.has(key),
    );
    const turns = candidatesAmong(own)
      .sort((a, b) => b.meaning.lesson - a.meaning.lesson)
      .slice(0, limit)
      .sort((a, b) => earlierFirst(a.at, b.at) || a.ordinal - b.ordinal);
    return { project, ...profile, turns, brief: briefOf(turns, await this.habits.of(project)) };
  }

  /** Its drafts take the place of those of an earlier pass. Gives their lessons' ids. */
  async refine({ project, model, turns, brief }: RefinePlan, replaying: Replaying) {
    const until = turns.at(-1)?.at;
    if (!until) return { ids: [], dropped: [] };
    const answer = lessonsInReply(await this.writer.write(brief));
    if (!answer) {
      const message = `${model} did not answer with lessons, so nothing was changed. Try again, or choose another model.`;
      throw new Refusal("draft-failed", message, { next: { action: "change-setting", setting: "reader_model" } });
    }
    const earlier = lessonsIn(await this.sources.gather()).filter(isCorrection);
    const found = regrouped(answer, turns, earlier, { by: model, at: await this.clock.now(), refined: project });
    const drafts = await this.backtested(found.drafts, found.dropped, replaying);
    await this.registers.update(DRAFTS, (register) => {
      const lessons = [...register.lessons.filter(({ refined }) => refined !== project), ...drafts];
      const refined = [...register.refined.filter((each) => each.project !== project), { project, until }];
      return [{ ...register, lessons, refined }, undefined];
    });
    return { ids: drafts.map(({ lesson }) => lesson), dropped: found.dropped };
  }

  /** Brings Oko's own grouping back. */
  undo(project: string): Promise<void> {
    return this.registers.update(DRAFTS, (register) => {
      const lessons = register.lessons.filter(({ refined }) => refined !== project);
      return [
        { ...register, lessons, refined: register.refined.filter((each) => each.project !== project) },
        undefined,
      ];
    });
  }

  private async backtested(drafts: readonly LessonDraft[], dropped: Dropped[], replaying: Replaying) {
    const trials = drafts.flatMap(({ guard, cited }) => (guard ? { guard, sources: cited } : []));
    const backtests = await this.backtests.run(trials, replaying);
    return drafts.map((draft) => {
      const backtest = backtests[trials.findIndex(({ guard }) => guard === draft.guard)];
      if (backtest?.advice !== "none") return draft;
      const why =
        backtest.firings > 0
          ? `It would have fired ${backtest.firings} times, mostly where you were content.`
          : "It would never have fired.";
      dropped.push({ lesson: draft.title ?? draft.lesson, what: "guard", why });
      return { ...draft, guard: undefined };
    });
  }
}
