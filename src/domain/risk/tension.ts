import type { Reading } from "../../ports/reader.ts";

/** The log-odds of frustration in an ordinary turn, and how much of the sum is left after each further one. */
const [ORDINARY, FADE] = [-6, 0.85];
const [SUREST, SPREAD] = [0.0001, 2];

/** The most that tension adds, so that by itself it never raises the level. It gives way as signals near `TOP`. */
const [MOST, TOP] = [2, 10];

/**
 * Tension is the reader's doubt about turns that it still read as calm, added up. It has none of the named signals'
 * certainty, but it rises turns before they do. It is undefined until a turn has been read.
 */
export function tensionAfter(tension: number | undefined, reading: Reading | null): number | undefined {
  if (!reading) return tension;
  const probability = Math.min(1 - SUREST, Math.max(SUREST, reading.confidence));
  return (tension ?? 0) * FADE + Math.log(probability / (1 - probability)) - ORDINARY;
}

export function withTension(score: number, tension: number | undefined): number {
  if (tension === undefined) return score;
  return score + (MOST / (1 + Math.exp(-tension / SPREAD))) * Math.max(0, 1 - score / TOP);
}

const [CALM_SHARE, IN_EARNEST] = [0.5, 0.2];

/** A calm correction is often healthy steering, so it counts for less than one that the reader has doubts about. */
export const earnestness = (reading: Reading | null) =>
  reading ? CALM_SHARE + (1 - CALM_SHARE) * Math.min(1, reading.confidence / IN_EARNEST) : 1;
