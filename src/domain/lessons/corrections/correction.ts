import type { Instant } from "../../../ports/clock.ts";
import type { Turn } from "../../../ports/history.ts";
import { isRoutine } from "../../moments/routine-words.ts";

/** One thing that the operator calmly told the agent to do differently. */
export interface Correction {
  session_id: string;
  key: string;
  ordinal: number;
  at: Instant;
  text: string;
}

export function correctionsIn({ key, ordinal, at, text, reading }: Turn, session_id: string): Correction[] {
  if (reading?.kind !== "steering" || reading.frustrated || isRoutine(text)) return [];
  return [{ session_id, key, ordinal, at, text }];
}
export const isDirective = (text: string) => !isRoutine(text);
