import type { Instant } from "../../ports/clock.ts";
import type { Exchange, Signal, Step, Work } from "../../ports/history.ts";
import type { Reading } from "../../ports/reader.ts";
import { byTurn } from "./turns.ts";

/** An operator turn and all that the agent did until the next. Ordinal 0 is the work before the first turn. */
export interface Round {
  ordinal: number;
  at: Instant;
  text: string;
  reading: Reading | null;
  agent: {
    model?: string;
    /** `asked` is a request that was no operator turn, such as a slash command. */
    steps: (Step | { type: "asked"; text: string })[];
    omitted: number;
    files: string[];
    signals: Signal[];
  };
}

export function conversation(exchanges: readonly Exchange[], work: ReadonlyMap<string, Work>): Round[] {
  return byTurn(exchanges).flatMap((round, ordinal) => {
    const [first] = round;
    if (!first) return [];
    const works = round.flatMap(({ key }) => work.get(key) ?? []);
    const steps = round.flatMap(({ key, text, ordinal: counted }) => [
      ...(text && counted === undefined ? [{ type: "asked", text } as const] : []),
      ...(work.get(key)?.steps ?? []),
    ]);
    const agent = {
      model: round.find(({ model }) => model)?.model,
      steps,
      omitted: works.reduce((sum, { omitted }) => sum + omitted, 0),
      files: [...new Set(works.flatMap(({ files }) => files))],
      signals: round.flatMap(({ signals }) => signals),
    };
    return [{ ordinal, at: first.at, text: ordinal > 0 ? first.text : "", reading: first.reading, agent }];
  });
}
