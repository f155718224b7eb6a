import { isOpen, isUnexplained, type Moment } from "../../moments/moment.ts";
import { masked } from "../../text/secrets.ts";
import { earlierFirst } from "../../time.ts";
import type { Evidence } from "../evidence.ts";
import { causeId, sourceOf } from "../from-moments.ts";
import { GENERIC } from "../known/library.ts";
import { type LessonSource, oneLine } from "../lesson.ts";
import { placeOf } from "../lesson-of.ts";
import type { Fix } from "./fix.ts";

/** A turn of the kind that a fix was meant to end, and what makes it so. */
export type Like = LessonSource & { by: "defect" | "cause" | "words"; answered?: boolean };

/** A named cause or defect is the fix's subject. Any other fix has a lesson, whose sources are all that is like it. */
export const isAboutCause = ({ id }: Fix) => /^(cause|defect):/.test(id);

type MomentOf = (source: LessonSource) => Moment | undefined;

/** For each fix, its likes, oldest first. `saying` are the turns that say what the fix's cause says. */
export function likesAmong(evidence: Evidence): (fix: Fix, saying: readonly LessonSource[]) => Like[] {
  const moments = new Map(evidence.moments.map((moment) => [moment.id, moment]));
  return (fix, saying) => likesOf(fix, saying, evidence, ({ moment = "" }) => moments.get(moment));
}

function likesOf(fix: Fix, saying: readonly LessonSource[], evidence: Evidence, momentOf: MomentOf): Like[] {
  const byWords = (source: LessonSource): Like => {
    const moment = momentOf(source);
    return { ...source, by: "words", answered: moment && !isOpen(moment) };
  };
  if (!isAboutCause(fix)) return fix.sources.map(byWords);

  const named = namedLike(
    fix,
    fix.sources.flatMap((source) => momentOf(source) ?? []),
    evidence,
  );
  // Whoever named another cause has said that it is something else.
  const unnamed = [...saying, ...lessonMates(named, evidence)].filter((source) => {
    const moment = momentOf(source);
    return !moment || isUnexplained(moment);
  });
  const once = new Map([...unnamed.map(byWords), ...named].map((like) => [placeOf(like), like]));
  return [...once.values()].sort((a, b) => earlierFirst(a.at, b.at));
}

function namedLike({ id }: Fix, own: readonly Moment[], evidence: Evidence): Like[] {
  const causes = new Set(own.flatMap(({ cause }) => (cause ? causeId(cause) : [])));
  return evidence.moments.flatMap((moment) => {
    const by =
      `defect:${moment.defect}` === id ? "defect" : moment.cause && causes.has(causeId(moment.cause)) && "cause";
    return by ? { ...sourceOf(moment, evidence), sentence: quoteOf(moment), by, answered: !isOpen(moment) } : [];
  });
}

const quoteOf = ({ quote }: Moment) => oneLine(masked(quote));

/** The sources of each lesson that holds at least half of these turns. "Still not working" is said of any cause. */
function lessonMates(named: readonly Like[], { corrections }: Evidence): LessonSource[] {
  const places = new Set(named.map(placeOf));
  return corrections.flatMap(({ known, sources }) => {
    const shared = sources.filter((source) => places.has(placeOf(source))).length;
    return known !== GENERIC && shared > 0 && 2 * shared >= places.size ? sources : [];
  });
}
