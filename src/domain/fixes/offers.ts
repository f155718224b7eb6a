import type { Replaying } from "../guards/backtest/backtests.ts";
import type { GuardOffer, GuardOffers } from "../lessons/guard-offers.ts";
import type { Placement, Places } from "../lessons/placement.ts";
import { asRule } from "../lessons/rule-text.ts";
import type { JudgedLesson } from "../lessons/standing.ts";
import type { RuleToGuard } from "../lessons/written/checkable-rules.ts";

/** A lesson with its fix. */
export interface Offer {
  lesson: JudgedLesson;
  /** Absent when a file already holds the lesson. */
  rule?: { text: string } & Places;
  /** Its backtest may advise against it. */
  guard?: GuardOffer;
}

/** What is put before the operator: each lesson's rule and its place, and each guard with its backtest. */
export class Offers {
  constructor(
    private readonly guardOffers: GuardOffers,
    private readonly placement: Placement,
  ) {}

  /** `broken` are those of the written rules that the agent breaks, although nobody has complained. */
  async for(lessons: readonly JudgedLesson[], written: readonly RuleToGuard[], replaying: Replaying) {
    const guards = (await this.guardOffers.for(lessons, written, replaying)).filter(({ added }) => !added);
    const offers: Offer[] = [];
    for (const lesson of lessons) {
      const needsRule = lesson.status !== "ignored" && !lesson.written;
      const rule = needsRule ? { text: asRule(lesson.action), ...(await this.placement.placesFor(lesson)) } : undefined;
      offers.push({ lesson, rule, guard: guards.find(({ guard }) => guard.lesson === lesson.id) });
    }
    const broken = guards.filter(
      ({ written, backtest }) => written && backtest.firings > 0 && backtest.advice !== "none",
    );
    return { offers, broken };
  }
}
