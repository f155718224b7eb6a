import { groupBy } from "../../group-by.ts";
import { GENERIC, isKnown, type KnownId } from "../known/library.ts";
import { logit } from "./arithmetic.ts";
import type { Candidate } from "./candidates.ts";
import { SLOTS } from "./grams.ts";

/** A turn that may be an instance of a well-known lesson. */
export interface Suspect {
  turn: Candidate;
  known: KnownId;
  signs: {
    /** The reader's log odds of that. */
    read: number;
    /** The log odds that it gives the lesson in other sessions' turns with the most telling run of this one's letters. */
    elsewhere: number;
  };
}

interface Read {
  turn: Candidate;
  known: KnownId;
  chance: number;
}

const SUSPECT_FROM = 0.02;

/** The reader sees one turn at a time. But an operator has their own words for a thing, and the surer turns show them. */
export function suspectsAmong(candidates: readonly Candidate[]): Suspect[] {
  const all: Read[] = [];
  const uses = new Float32Array(SLOTS);
  for (const turn of candidates) {
    spread(uses, turn, 1);
    for (const [known, chance] of Object.entries(turn.meaning.known))
      if (chance >= SUSPECT_FROM && isKnown(known) && known !== GENERIC) all.push({ turn, known, chance });
  }

  return [...groupBy(all, ({ known }) => known).values()].flatMap((ofLesson) => {
    const chances = new Float32Array(SLOTS);
    const count = (some: readonly Read[], times: number) => {
      for (const { turn, chance } of some) spread(chances, turn, times * chance);
    };
    count(ofLesson, 1);
    // Turns of one session share their subject, which says nothing of a lesson.
    return [...groupBy(ofLesson, ({ turn }) => turn.session_id).values()].flatMap((ofSession) => {
      count(ofSession, -1);
      const suspects = ofSession.map(({ turn, known, chance }) => {
        return { turn, known, signs: { read: logit(chance), elsewhere: logit(mostTelling(turn, chances, uses)) } };
      });
      count(ofSession, 1);
      return suspects;
    });
  });
}

function spread(sums: Float32Array, { grams: { slots } }: Candidate, amount: number): void {
  for (let at = 0; at < slots.length; at++) (sums[slots[at] as number] as number) += amount;
}

function mostTelling({ grams: { slots } }: Candidate, chances: Float32Array, uses: Float32Array): number {
  let most = 0;
  for (let at = 0; at < slots.length; at++) {
    const slot = slots[at] as number;
    most = Math.max(most, (chances[slot] as number) / ((uses[slot] as number) + 1));
  }
  return most;
}
