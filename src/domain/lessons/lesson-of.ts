import type { Session, Turn } from "../../ports/history.ts";
import { commandFor } from "../../ports/typed-steps.ts";
import type { Moment } from "../moments/moment.ts";
import { masked } from "../text/secrets.ts";
import { clip } from "../text/text.ts";
import { earlierFirst } from "../time.ts";
import { counted, inSessions, type Lesson, type LessonSource, oneLine, projectsOf } from "./lesson.ts";
import { quotesOf } from "./wording/quotes.ts";
import type { Wording } from "./wording/wording.ts";

/** A turn that is an instance of a lesson. */
export interface Instance
  extends Pick<Turn, "key" | "ordinal" | "at">,
    Pick<LessonSource, "session_id" | "confidence"> {
  /** The words that hold the lesson, as they were typed. */
  sentence: string;
}

const LONGEST_SENTENCE = 240;

export const placeOf = ({ session_id, ordinal }: Pick<LessonSource, "session_id" | "ordinal">) =>
  `${session_id}:${ordinal}`;

/** Makes sources of turns. One that is a moment too names it. */
export function sourcesAmong(sessions: ReadonlyMap<string, Session>, moments: readonly Moment[]) {
  const byPlace = new Map(moments.map((moment) => [placeOf(moment), moment]));
  return ({ key, session_id, ordinal, at, sentence, confidence }: Instance): LessonSource => {
    const moment = byPlace.get(placeOf({ session_id, ordinal }));
    return {
      identity: key,
      moment: moment?.id,
      defect: moment?.defect,
      session_id,
      ordinal,
      at,
      project: sessions.get(session_id)?.project,
      inspect: commandFor(
        moment ? { action: "show-moment", moment: moment.id } : { action: "show-session", session: session_id },
      ),
      sentence: clip(oneLine(masked(sentence)), LONGEST_SENTENCE),
      confidence: confidence && Math.round(100 * confidence) / 100,
    };
  };
}

/** A lesson of what the operator keeps having to say. `answered` holds the ids of the moments that have an answer. */
export function lessonOf(
  id: string,
  given: readonly LessonSource[],
  wording: Wording,
  answered: ReadonlySet<string> = new Set(),
): Lesson {
  const facts = factsOf(given, answered);
  const explanation = `You had to say this ${counted(facts.count, "time")} ${inSessions(facts.sources)}.`;
  return {
    id,
    ...wording,
    explanation,
    ...facts,
    quotes: quotesOf(facts.sources, `${wording.title ?? ""} ${wording.action}`),
  };
}

/** All that follows from a lesson's sources and holds no words. */
export function factsOf(given: readonly LessonSource[], answered: ReadonlySet<string>) {
  const once = new Map(given.map((source) => [source.moment ?? source.identity, source]));
  const sources = [...once.values()].sort((a, b) => earlierFirst(a.at, b.at) || a.ordinal - b.ordinal);
  return {
    count: sources.length,
    sessions: new Set(sources.map(({ session_id }) => session_id)).size,
    last_at: sources.at(-1)?.at,
    sources,
    projects: projectsOf(sources),
    answered: sources.filter(({ moment = "" }) => answered.has(moment)).length,
  };
}
