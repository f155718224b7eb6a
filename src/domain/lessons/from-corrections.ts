import { fingerprint } from "../fingerprint.ts";
import { groupBy } from "../group-by.ts";
import { normalise } from "../moments/normalise.ts";
import type { Evidence } from "./evidence.ts";
import { inSessions, type Lesson, projectsOf, sentence } from "./lesson.ts";

export function lessonsFromCorrections({ corrections, sessions }: Evidence): Lesson[] {
  return [...groupBy(corrections, ({ text }) => normalise(text))].flatMap(([demand, group]) => {
    if (new Set(group.map(({ session_id }) => session_id)).size < 2) return [];
    const sources = group.map(({ key, session_id, ordinal, at }) => ({
      identity: key,
      session_id,
      ordinal,
      at,
      project: sessions.get(session_id)?.project,
      inspect: `oko sessions show ${session_id}`,
    }));
    return [
      {
        id: `correction:${fingerprint(demand).slice(0, 12)}`,
        count: sources.length,
        explanation: `You gave the same correction ${sources.length} times ${inSessions(sources)}.`,
        action: sentence(group[0]?.text ?? ""),
        sources,
        projects: projectsOf(sources),
        answered: 0,
      },
    ];
  });
}
