import type { CauseKind } from "../../../ports/reader.ts";
import type { Habits } from "../../history/habits.ts";
import type { Facet } from "./facets.ts";

/** What a rule is filled in with: the project's habits, overruled by whatever the operator named. */
export interface Particulars extends Habits {
  /** The natural language that the operator asks for, by its English name. */
  language?: string;
  facets?: Facet[];
  /** The skills, workflows and tools that the operator keeps naming. */
  tools?: string[];
  /** The same for documents. */
  documents?: string[];
}

/** A lesson that many operators have. */
export interface KnownLesson {
  /** What the agent does. */
  title: string;
  kind: CauseKind;
  /** What its sentences must name, where the reader also gives it to turns that its rule would not answer. */
  names?: Facet;
  /** People also say it as an ordinary step of their work, with nothing to put right. */
  routine?: true;
  /** Imperative, in the operator's voice, and whole without any particulars. */
  rule(particulars: Particulars): string;
}

/** The commands or paths as code, in a list that reads as prose, or else the general words for them. */
export function named(things: readonly (string | undefined)[], otherwise: string): string {
  const known = [...new Set(things)].flatMap((thing) => (thing ? `\`${thing}\`` : []));
  return listed(known, otherwise);
}

export const listed = (names: readonly string[], otherwise: string) =>
  names.length > 0 ? new Intl.ListFormat("en-GB").format(names) : otherwise;
