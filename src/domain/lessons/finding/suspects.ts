import { groupBy } from "../../group-by.ts";
import { GENERIC, isKnown, type KnownId } from "../known/library.ts";
import { logit } from "./arithmetic.ts";
import type { Candidate } from "./candidates.ts";
import { SLOTS } from "./grams.ts";
import { dot } from "./kinship.ts";

/** A turn that may be an instance of a well-known lesson. */
export interface Suspect {
  turn: Candidate;
  known: KnownId;
  signs: {
    /** The reader's log odds of that. */
    read: number;
    /** Its log odds that the turn complains. */
    complaint: number;
    /** How alike this turn and the lesson's turns in other sessions are spelt, on average. */
    spelling: number;
    /** The same for their vectors. */
    meaning: number;
  };
}

interface Read {
  turn: Candidate;
  known: KnownId;
  chance: number;
}

const SUSPECT_FROM = 0.02;
/** A few doubtful turns are not much to be like. */
const LEAST_EVIDENCE = 0.05;
/** Past this, a turn repeats the others word for word, which does not make it any likelier to be about this lesson. */
const MOST_ALIKE = 0.2;
/** For a reading that does not say. */
const USUAL_COMPLAINT = 0.05;

export const oddsOfComplaint = ({ reading }: Candidate) => logit(reading?.complaint ?? USUAL_COMPLAINT);

/** The reader sees one turn at a time. But an operator has their own words for a thing, and the surer turns show them. */
export function suspectsAmong(candidates: readonly Candidate[]): Suspect[] {
  const all: Read[] = [];
  for (const turn of candidates) {
    for (const [known, chance] of Object.entries(turn.meaning.known))
      if (chance >= SUSPECT_FROM && isKnown(known) && known !== GENERIC) all.push({ turn, known, chance });
  }

  return [...groupBy(all, ({ known }) => known).values()].flatMap((ofLesson) => {
    const others = new Average(ofLesson[0]?.turn.vector.length ?? 0);
    others.add(ofLesson, 1);
    // Turns of one session share their subject, which says nothing of a lesson.
    return [...groupBy(ofLesson, ({ turn }) => turn.session_id).values()].flatMap((ofSession) => {
      others.add(ofSession, -1);
      const suspects = ofSession.map(({ turn, known, chance }) => {
        const signs = { read: logit(chance), complaint: oddsOfComplaint(turn), ...others.likenessTo(turn) };
        return { turn, known, signs };
      });
      others.add(ofSession, 1);
      return suspects;
    });
  });
}

/** Of one lesson's turns, each weighted by its chance. Turns can be taken out again, so no pair need be compared. */
class Average {
  private readonly grams = new Float32Array(SLOTS);
  private readonly vector: Float32Array;
  private evidence = LEAST_EVIDENCE;

  constructor(width: number) {
    this.vector = new Float32Array(width);
  }

  add(some: readonly Read[], times: number): void {
    for (const { turn, chance } of some) {
      const { slots, weights } = turn.grams;
      const amount = times * chance;
      for (let at = 0; at < slots.length; at++)
        (this.grams[slots[at] as number] as number) += amount * (weights[at] as number);
      for (let at = 0; at < this.vector.length; at++)
        (this.vector[at] as number) += amount * (turn.vector[at] as number);
      this.evidence += amount;
    }
  }

  likenessTo({ grams: { slots, weights }, vector }: Candidate) {
    let shared = 0;
    for (let at = 0; at < slots.length; at++)
      shared += (this.grams[slots[at] as number] as number) * (weights[at] as number);
    return {
      spelling: Math.min(MOST_ALIKE, shared / this.evidence),
      meaning: dot(vector, this.vector) / this.evidence,
    };
  }
}
