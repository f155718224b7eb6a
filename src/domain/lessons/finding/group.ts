import type { KnownId } from "../known/library.ts";
import { mean } from "./arithmetic.ts";
import type { Candidate } from "./candidates.ts";

export interface Member {
  turn: Candidate;
  /** The probability that the turn is an instance of the lesson. */
  confidence: number;
}

/** The turns that say one thing. */
export interface Group {
  known?: KnownId;
  members: Member[];
}

export const sessionsOf = (turns: readonly Candidate[]) => new Set(turns.map(({ session_id }) => session_id)).size;

export const turnsOf = ({ members }: Group) => members.map(({ turn }) => turn);

export const confidenceOf = ({ members }: Group) => mean(members.map(({ confidence }) => confidence));
