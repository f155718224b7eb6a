import { type Filter, inPeriod, inPlace } from "../sessions/filter.ts";
import { earlierFirst } from "../time.ts";
import type { EvidenceSources } from "./evidence.ts";
import { lessonsFromCorrections } from "./from-corrections.ts";
import { lessonsFromMoments } from "./from-moments.ts";
import { type Lesson, UNEXPLAINED, type Unreadable } from "./lesson.ts";

export interface Digest {
  proposals: Lesson[];
  unreadable: Unreadable[];
}

export class Lessons {
  constructor(private readonly sources: EvidenceSources) {}

  /** A filter picks the lessons that have a source in it, and leaves each lesson whole. */
  async digest(filter: Filter = {}): Promise<Digest> {
    const evidence = await this.sources.gather();
    const proposals = [...lessonsFromMoments(evidence), ...lessonsFromCorrections(evidence)]
      .filter(({ sources }) =>
        sources.some(
          ({ session_id, at }) => inPeriod(at, at, filter) && inPlace(evidence.sessions.get(session_id), filter),
        ),
      )
      .sort(
        (a, b) =>
          Number(a.id === UNEXPLAINED) - Number(b.id === UNEXPLAINED) || b.count - a.count || earlierFirst(a.id, b.id),
      );
    return { proposals, unreadable: evidence.unreadable };
  }
}
