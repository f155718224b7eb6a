import type { Exchange } from "../../ports/history.ts";
import type { Merged } from "./merge.ts";
import { noWork } from "./work.ts";

/** Holds the exchange's place, so that it is not taken for new again, and none of its words. */
export function asCopy({ key, voice, at, transcript, replayed }: Exchange): Merged {
  const nothing = {
    text: "",
    reading: null,
    reply: "none",
    events: 0,
    signals: [],
    work: noWork(),
  } satisfies Partial<Merged>;
  return { key, voice, at, ended_at: at, transcript, replayed, copy: true, ...nothing };
}

/**
 * Whether the shared exchanges were first said in the challenger. Where neither transcript marks them as replayed,
 * the original is the one that ends with them or goes its own way first.
 */
export function saidFirst(challenger: readonly Exchange[], holder: readonly Exchange[], shared: Set<string>): boolean {
  const rank = (exchanges: readonly Exchange[]) => {
    const marked = exchanges.some(({ key, replayed }) => replayed && shared.has(key));
    const next = exchanges[exchanges.findLastIndex(({ key }) => shared.has(key)) + 1];
    return `${Number(marked)} ${next?.at ?? ""}`;
  };
  return rank(challenger) < rank(holder);
}
