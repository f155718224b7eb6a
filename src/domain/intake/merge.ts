import type { Exchange, Work } from "../../ports/history.ts";
import { groupBy } from "../group-by.ts";
import { earlierFirst, millisOf } from "../time.ts";
import type { Draft } from "./digest.ts";

/** An exchange on its way to the catalogue. With `work`, that replaces the stored work. */
export type Merged = Exchange & { work?: Work };

export interface Occasion {
  transcript: string;
  /** The drafts are the whole transcript, not only what was appended. */
  fromStart: boolean;
  /** The drafts come from a better parser or a better source, so a stored exchange that they lack was a mistake. */
  better: boolean;
  /** The stored exchanges come from a lossy copy, whose times and ids mean little. */
  storedIsSecondary: boolean;
}

const SAME_TIME_MS = 2000;

/**
 * Joins what was just read with what is stored. An exchange that is already there keeps its reading;
 * one that its transcript no longer has stays, because the catalogue outlives transcripts.
 */
export function merge(stored: readonly Exchange[], drafts: readonly Draft[], occasion: Occasion): Merged[] {
  const incoming = onceEach(drafts);
  const twins = pair(stored, incoming, occasion);
  const known = new Map([...twins].map(([draft, twin]) => [twin, draft]));

  // A new exchange goes just before the next one that both sides have, or else at the end.
  const ahead = new Map<Exchange, Draft[]>();
  const waiting: Draft[] = [];
  for (const draft of incoming) {
    const twin = twins.get(draft);
    if (twin) ahead.set(twin, waiting.splice(0));
    else waiting.push(draft);
  }

  const merged = stored.flatMap((exchange) => {
    const draft = known.get(exchange);
    return draft ? [...(ahead.get(exchange) ?? []), renewed(exchange, draft, occasion)] : leftOver(exchange, occasion);
  });
  const all = [...merged, ...waiting];
  const transcripts = new Set(all.map(({ transcript }) => transcript).filter(Boolean));
  return transcripts.size > 1 ? all.sort((a, b) => earlierFirst(a.at, b.at)) : all;
}

function onceEach(drafts: readonly Draft[]): Draft[] {
  const first = new Map<string, Draft>();
  for (const draft of drafts) {
    const earlier = first.get(draft.key);
    if (!earlier) first.set(draft.key, draft);
    else if (draft.events >= earlier.events) first.set(draft.key, { ...draft, at: earlier.at });
  }
  return [...first.values()];
}

/** By key, and failing that by text, since a rewritten, migrated or exported transcript can have other ids. */
function pair(stored: readonly Exchange[], drafts: readonly Draft[], occasion: Occasion): Map<Draft, Exchange> {
  const byKey = new Map(stored.map((exchange) => [exchange.key, exchange]));
  const draftKeys = new Set(drafts.map(({ key }) => key));
  const byText = groupBy(
    stored.filter(({ key, copy }) => !copy && !draftKeys.has(key)),
    ({ text }) => text,
  );

  const twins = new Map<Draft, Exchange>();
  for (const draft of drafts) {
    const same = byText.get(draft.text) ?? [];
    const index = byKey.has(draft.key) ? -1 : same.findIndex((exchange) => couldBe(exchange, draft, occasion));
    const twin = index === -1 ? byKey.get(draft.key) : same.splice(index, 1)[0];
    if (twin) twins.set(draft, twin);
  }
  return twins;
}

function couldBe(exchange: Exchange, draft: Draft, { transcript, fromStart, storedIsSecondary }: Occasion): boolean {
  if (exchange.transcript === transcript) return fromStart;
  return storedIsSecondary || Math.abs(millisOf(exchange.at) - millisOf(draft.at)) <= SAME_TIME_MS;
}

function renewed(exchange: Exchange, draft: Draft, { better }: Occasion): Merged {
  if (exchange.copy || draft.copy) return exchange;
  const { at } = exchange;
  const reading = exchange.reading ?? draft.reading;
  if (better) return { ...draft, reading };
  // An older snapshot of the session, or a transcript that was cut, knows less than the catalogue.
  return draft.events >= exchange.events ? { ...draft, reading, at } : exchange;
}

function leftOver(exchange: Exchange, { transcript, fromStart, better, storedIsSecondary }: Occasion): Exchange[] {
  const vanished = fromStart && exchange.transcript === transcript;
  if (better && (vanished || storedIsSecondary)) return [];
  return [vanished ? { ...exchange, transcript: "" } : exchange];
}
