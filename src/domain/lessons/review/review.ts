import type { Catalogue } from "../../../ports/catalogue.ts";
import type { Registers } from "../../../ports/registers.ts";
import type { RuleFiles } from "../../../ports/rule-files.ts";
import { commandFor } from "../../../ports/typed-steps.ts";
import { groupBy } from "../../group-by.ts";
import type { Backtests, Replaying } from "../../guards/backtest/backtests.ts";
import type { Guards } from "../../guards/guards.ts";
import { shortId } from "../../ids.ts";
import { type Filter, inPeriod, inPlace } from "../../sessions/filter.ts";
import { earlierFirst } from "../../time.ts";
import { adoptedRules } from "../adopted.ts";
import { DECISIONS } from "../decisions.ts";
import type { Evidence, EvidenceSources } from "../evidence.ts";
import { projectsOf, type Quote } from "../lesson.ts";
import type { AllLessons, Lessons } from "../lessons.ts";
import type { Change, Comparison } from "./change.ts";
import { type Fix, fixesIn } from "./fix.ts";
import { doneAround, saidAround } from "./periods.ts";
import { isAboutCause, type Like, likesAmong } from "./recurrences.ts";
import { outcomeOf } from "./summary.ts";
import { type Finding, findingOf, type Period } from "./verdict.ts";

export type Reviewed = Fix &
  Finding & {
    change: Change;
    summary: string;
    /** The sessions in which the operator had to say it, calmly or not. */
    said: Comparison;
    /** The sessions in which the agent did it, where a guard can tell. */
    did?: Comparison & { guard: string };
    quotes: { before: Quote[]; after: Quote[] };
    before: Period;
    after: Period;
    /** In sessions started after the fix. */
    like_moments: Like[];
    /** Other moments of those sessions that have no cause yet, and so could be it too. */
    unexplained: number;
    /** A command for the operator to run. Oko never does. */
    suggestion?: string;
  };

const ORDER: Change[] = ["worse", "same", "unknown", "better"];

/** Did it hold? Only a session started after a fix can tell: an earlier one never had the fix. */
export class Review {
  constructor(
    private readonly sources: EvidenceSources,
    private readonly lessons: Lessons,
    private readonly catalogue: Catalogue,
    private readonly registers: Registers,
    private readonly files: RuleFiles,
    private readonly guards: Guards,
    private readonly backtests: Pick<Backtests, "run">,
  ) {}

  /** Every fix, beside every lesson. Only with `replaying` does it open transcripts, to see what the agent did. */
  async report(filter: Filter = {}, replaying?: Replaying): Promise<AllLessons & { reviews: Reviewed[] }> {
    const decided = await this.registers.read(DECISIONS);
    const evidence = await this.sources.gather();
    const all = await this.lessons.judged(evidence);
    const adopted = await adoptedRules(decided, all.lessons, this.files, projectsOf([...evidence.sessions.values()]));
    const isHere = ({ sources }: Fix) =>
      !(filter.project || filter.agent) ||
      sources.some(({ session_id }) => inPlace(evidence.sessions.get(session_id), filter));
    const fixes = fixesIn(evidence, all.lessons, adopted, (await this.guards.list()).guards).filter(
      (fix) => inPeriod(fix.at, fix.at, filter) && isHere(fix),
    );
    const reviews = fixes.length > 0 ? await this.reviewed(fixes, evidence, replaying) : [];
    const rank = ({ gone, change }: Reviewed) => (gone ? -1 : ORDER.indexOf(change));
    return { ...all, reviews: reviews.sort((a, b) => rank(a) - rank(b) || earlierFirst(b.at, a.at)) };
  }

  private async reviewed(fixes: readonly Fix[], evidence: Evidence, replaying?: Replaying): Promise<Reviewed[]> {
    const turns = (await this.catalogue.turns()).filter(({ frustrated }) => frustrated !== null);
    const read = groupBy(turns, ({ session_id }) => session_id);
    const worded = fixes.filter((fix) => isAboutCause(fix) && evidence.candidates.length > 0);
    const texts = worded.map(({ cause, rule }) => cause ?? rule ?? "");
    const saying = texts.length > 0 ? await this.lessons.instancesOf(texts, evidence) : [];
    const trials = fixes.flatMap((fix) =>
      replaying && fix.guard
        ? { fix, guard: fix.guard, projects: fix.projects.length > 0 ? fix.projects : undefined }
        : [],
    );
    const backtests = trials.length > 0 ? await this.backtests.run(trials, { ...replaying, examples: 0 }) : [];

    const likesOf = likesAmong(evidence);
    return fixes.map((fix) => {
      const words = saidAround(fix, likesOf(fix, saying[worded.indexOf(fix)] ?? []), read, evidence);
      const backtest = backtests[trials.findIndex((trial) => trial.fix === fix)];
      const did = backtest && doneAround(fix, backtest);
      const outcome = outcomeOf(fix, words.said, did);
      const finding = findingOf(words.before, words.after);
      const verdict = fix.gone && finding.verdict === "held" ? "too-little-evidence" : finding.verdict;
      const goesOn = outcome.change !== "better" && words.like_moments.some(({ answered }) => !answered);
      const suggestion = goesOn || fix.gone ? suggestionFor(fix) : undefined;
      return { ...fix, ...outcome, ...words, did, ...finding, verdict, suggestion };
    });
  }
}

/** The answers whose cause came back, no less often for all that is known, and has no newer answer. */
export const cameBack = (reviews: readonly Reviewed[]) =>
  reviews.filter(({ kind, suggestion }) => kind === "answer" && suggestion);

function suggestionFor({ kind, id, sources, guard, gone }: Fix): string | undefined {
  if (gone) return commandFor({ action: "retire-rule", lesson: id });
  if (kind === "answer") {
    const moments = sources.map(({ identity }) => shortId(identity));
    return commandFor({ action: "reopen-moments", moments, reason: "It came back" });
  }
  if (guard && !guard.added_at) return commandFor({ action: "fix-lesson", lesson: id });
  if (guard && guard.mode !== "block") return commandFor({ action: "block-with-guard", guard: guard.name });
  return kind === "rule" ? commandFor({ action: "reword-rule", lesson: id }) : undefined;
}
