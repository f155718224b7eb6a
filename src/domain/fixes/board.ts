import type { Instant } from "../../ports/clock.ts";
import type { Session } from "../../ports/history.ts";
import type { Registers } from "../../ports/registers.ts";
import type { RuleFiles } from "../../ports/rule-files.ts";
import type { Guard } from "../guards/guard.ts";
import type { Guards, ListedGuard } from "../guards/guards.ts";
import { type AdoptedRule, adoptedRules } from "../lessons/adopted.ts";
import { DECISIONS, keyOf } from "../lessons/decisions.ts";
import type { Evidence, EvidenceSources } from "../lessons/evidence.ts";
import { checkSame, freeName } from "../lessons/guard-offers.ts";
import { type LessonSource, oneLine, projectsOf, UNEXPLAINED } from "../lessons/lesson.ts";
import { type Lessons, lessonsIn } from "../lessons/lessons.ts";
import type { JudgedLesson } from "../lessons/standing.ts";
import { type Filter, isWhole } from "../sessions/filter.ts";
import { masked } from "../text/secrets.ts";
import { clip } from "../text/text.ts";
import { earlierFirst } from "../time.ts";
import type { Proposals } from "./proposals.ts";

/** One of a lesson's sessions, with how often the operator had to say it there. */
export type Beat = [started_at: Instant, said: number];

/** A lesson with what was done about it, or a fix that has no lesson. */
export interface Card {
  id: string;
  /** Its `sources` are only the latest, each with the operator's words. */
  lesson?: JudgedLesson;
  /** Oldest first: every session of the lesson's projects in which the operator took part. */
  sessions: Beat[];
  /** The operator has merged other lessons into it, or taken a source out. */
  regrouped: boolean;
  rules: Pick<AdoptedRule, "file" | "at" | "rule" | "gone">[];
  /** The one that was added. The lesson's own is a draft, under a name that is free. */
  guard?: ListedGuard;
}

const MOST_SOURCES = { lesson: 100, unexplained: 5 };
const LONGEST_QUOTE = 240;

/** Every lesson beside its rules and its guard. No fix is left out because its lesson has changed or gone. */
export class Board {
  constructor(
    private readonly sources: EvidenceSources,
    private readonly lessons: Lessons,
    private readonly guards: Guards,
    private readonly registers: Registers,
    private readonly files: RuleFiles,
    private readonly proposals: Proposals,
  ) {}

  /** From what has been read so far, so that it is quick while a reading goes on. */
  async of(filter: Filter) {
    const evidence = await this.sources.gather({ corrections: true, seconds: 0 });
    const { lessons, ...rest } = await this.lessons.judged(evidence, filter);
    const decided = await this.registers.read(DECISIONS);
    const adopted = await adoptedRules(
      decided,
      isWhole(filter) ? lessons : lessonsIn(evidence),
      this.files,
      projectsOf([...evidence.sessions.values()]),
    );
    const { guards } = await this.guards.list();
    const rulesOf = (id: string) =>
      adopted
        .filter((each) => (each.lesson?.id ?? each.id) === id)
        .map(({ file, at, rule, gone }) => ({ file, at, rule, gone }));

    const cardOf = cardsFrom(evidence, guards);
    const cards = lessons.map((lesson): Card => ({ ...cardOf(lesson), rules: rulesOf(lesson.id) }));
    const bare = { sessions: [], regrouped: false };
    const loneRules = [...new Set(adopted.flatMap(({ id, lesson }) => (lesson ? [] : id)))];
    const loneGuards = guards.filter((guard) => cards.every((card) => card.guard !== guard));
    const lone: Card[] = [
      ...loneRules.map((id) => ({ ...bare, id, rules: rulesOf(id) })),
      ...loneGuards.map((guard) => ({ ...bare, id: `guard:${guard.name}`, rules: [], guard })),
    ];
    const waiting = await this.proposals.waiting(evidence);
    return { cards: isWhole(filter) ? [...cards, ...lone] : cards, ...rest, waiting };
  }
}

function cardsFrom({ moments, sessions, groupings }: Evidence, guards: readonly ListedGuard[]) {
  const quotes = new Map(moments.map(({ id, quote }) => [id, quote]));
  const quoted = (source: LessonSource) => ({
    ...source,
    sentence: source.sentence ?? clip(oneLine(masked(quotes.get(source.moment ?? "") ?? "")), LONGEST_QUOTE),
  });
  const attended = [...sessions.values()]
    .filter(({ operator_turns }) => operator_turns > 0)
    .sort((a, b) => earlierFirst(a.started_at, b.started_at));
  const trimmed = new Set(groupings.exclusions.map(({ lesson }) => lesson));
  const taken = new Set(guards.map(({ name }) => name.toLowerCase()));

  return (lesson: JudgedLesson): Omit<Card, "rules"> => {
    const { id, merged = [], guard: draft } = lesson;
    const sources = lesson.sources.slice(-MOST_SOURCES[id === UNEXPLAINED ? "unexplained" : "lesson"]).map(quoted);
    return {
      id,
      lesson: { ...lesson, sources, guard: draft && { ...draft, name: freeName(draft, taken) } },
      sessions: id === UNEXPLAINED ? [] : beatsOf(lesson.sources, attended),
      regrouped: merged.length > 0 || trimmed.has(keyOf(id)),
      guard: guardOf([id, ...merged], draft, guards),
    };
  };
}

const guardOf = (ids: readonly string[], draft: Guard | undefined, guards: readonly ListedGuard[]) =>
  guards.find(({ lesson = "" }) => ids.includes(lesson)) ?? guards.find((held) => draft && checkSame(held, draft));

function beatsOf(sources: readonly LessonSource[], sessions: readonly Session[]): Beat[] {
  const projects = new Set(sources.map(({ project }) => project));
  const said = new Map<string, number>();
  for (const { session_id } of sources) said.set(session_id, (said.get(session_id) ?? 0) + 1);
  return sessions
    .filter(({ project }) => projects.has(project))
    .map(({ session_id, started_at }) => [started_at, said.get(session_id) ?? 0]);
}
