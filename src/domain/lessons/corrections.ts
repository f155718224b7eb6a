import type { Catalogue } from "../../ports/catalogue.ts";
import type { Session } from "../../ports/history.ts";
import type { Meanings } from "../../ports/meanings.ts";
import type { Registers } from "../../ports/registers.ts";
import type { Habits } from "../history/habits.ts";
import type { ProjectHabits } from "../history/project-habits.ts";
import type { Moment } from "../moments/moment.ts";
import type { TurnMeanings } from "../readings/turn-meanings.ts";
import { ifChanged } from "../register.ts";
import { DECISIONS, keyOf } from "./decisions.ts";
import { CANDIDATE_FROM, type Candidate, candidatesAmong, sentenceOf } from "./finding/candidates.ts";
import type { Group } from "./finding/group.ts";
import { groupsIn } from "./finding/groups.ts";
import { exclusionsIn } from "./grouping/exclusions.ts";
import { namesDecided } from "./grouping/ids.ts";
import { type NamedGroup, named, remembered } from "./grouping/names.ts";
import { GROUPINGS, type GroupingRegister } from "./grouping/register.ts";
import { guardFor } from "./guard.ts";
import type { Lesson } from "./lesson.ts";
import { lessonOf, sourcesAmong } from "./lesson-of.ts";
import { particularsOf, sharedHabits } from "./wording/particulars.ts";
import { wordingOf } from "./wording/wording.ts";

/** What is known before any turn is looked at. Forgotten sessions and excluded projects are left out. */
export interface History {
  /** The most recently updated first. */
  sessions: Map<string, Session>;
  /** Oldest first. */
  moments: Moment[];
  /** The ids of the moments that have an answer. */
  answered: Set<string>;
  /** The ids and keys of what was dismissed or forgotten. */
  gone: ReadonlySet<string>;
  groupings: GroupingRegister;
}

export interface Found {
  corrections: Lesson[];
  candidates: Candidate[];
  /** How many turns have no meaning yet, and so are in no lesson. */
  unread: number;
}

/** A small history needs no reading first, and a large one that was never read does not hold a command up. */
const SECONDS_FOR_MEANINGS = 2;

/** Finds what the operator keeps having to say. It stores only the ids that it gives, so that they last. */
export class Corrections {
  /** A desktop asks after every decision, and those change no turn. */
  private latest?: { basis: string; candidates: Candidate[]; groups: Group[] };

  constructor(
    private readonly catalogue: Catalogue,
    private readonly registers: Registers,
    private readonly meanings: Meanings,
    private readonly turnMeanings: TurnMeanings,
    private readonly habits: ProjectHabits,
  ) {}

  async in(history: History, seconds = SECONDS_FOR_MEANINGS): Promise<Found> {
    const unread = await this.turnMeanings.complete({ seconds });
    const { candidates, groups } = await this.grouped(history, unread);
    const withIds = await this.name(groups, candidates, history.groupings, unread);
    return { corrections: await this.word(withIds, history), candidates, unread };
  }

  private async grouped({ sessions, gone }: History, unread: number) {
    const model = await this.meanings.model();
    const basis = JSON.stringify([model, unread, await this.catalogue.stamp(), [...sessions.keys()], [...gone]]);
    if (this.latest?.basis === basis) return this.latest;
    const candidates = candidatesAmong(
      (await this.catalogue.meanings({ lessonFrom: CANDIDATE_FROM })).filter(
        ({ session_id, key, meaning }) => meaning.model === model && sessions.has(session_id) && !gone.has(key),
      ),
    );
    this.latest = { basis, candidates, groups: groupsIn(candidates) };
    return this.latest;
  }

  private async name(groups: Group[], candidates: Candidate[], register: GroupingRegister, unread: number) {
    const { decisions } = await this.registers.read(DECISIONS);
    const keys = new Set(register.names.map(({ id }) => keyOf(id)));
    const nameless = decisions.filter(({ lesson }) => !keys.has(lesson));
    const names = [...register.names, ...namesDecided(nameless, new Map(candidates.map((turn) => [turn.key, turn])))];
    const decided = new Set([
      ...decisions.map(({ lesson }) => lesson),
      ...register.merges.flatMap(({ lesson, into }) => [lesson, into]),
    ]);
    const found = named(groups, names, decided, candidates);

    // Half a history would replace a name's turns with fewer, and so only adds the new names.
    const seen = unread > 0 ? found.filter(({ id }) => !keys.has(keyOf(id))) : found;
    const next = (current: GroupingRegister) =>
      ifChanged(current, { ...current, names: remembered(current.names, seen) });
    if (next(register) !== register) await this.registers.update(GROUPINGS, (current) => [next(current), undefined]);
    return found;
  }

  private async word(groups: readonly NamedGroup[], { sessions, moments, answered, groupings }: History) {
    const sourceOf = sourcesAmong(sessions, moments);
    const isExcluded = exclusionsIn(groupings);
    const learned = new Map<string, Habits>();
    const habitsOf = async (project: string) => {
      if (!learned.has(project)) learned.set(project, await this.habits.of(project, sessions.values()));
      return learned.get(project) as Habits;
    };

    const lessons: Lesson[] = [];
    for (const { id, known, members: all } of groups) {
      const members = all.filter(({ turn }) => !isExcluded(id, turn.key));
      if (members.length === 0) continue;
      const instances = members.map(({ turn, confidence }) => ({
        ...turn,
        sentence: sentenceOf(turn, known),
        confidence,
      }));
      const sources = instances.map(sourceOf);
      const sentences = instances.map(({ sentence }) => sentence);
      const particulars = particularsOf(known, sentences, await sharedHabits(sources, habitsOf));
      const lesson = lessonOf(id, sources, wordingOf({ known, members }, particulars), answered);
      lessons.push({ ...lesson, guard: guardFor(lesson, particulars) });
    }
    return lessons;
  }
}
