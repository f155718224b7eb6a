import { useLayoutEffect, useRef } from "preact/hooks";
import { amend, useAddress } from "./address.ts";
import { useHeld } from "./editing.ts";
import { useKeys } from "./keys.ts";

export interface Cursor<T> {
  items: readonly T[];
  idOf(item: T): string;
  index: number;
  current: T | undefined;
}

/** The record that the address names. When it leaves the list, the one that took its place takes over. */
export function useCursor<T>(listed: readonly T[], idOf: (item: T) => string, stale = false): Cursor<T> {
  const { id } = useAddress().params;
  const items = useHeld(listed, id !== undefined && !listed.some((item) => idOf(item) === id));
  const last = useRef(0);
  const named = id ? items.findIndex((item) => idOf(item) === id) : 0;
  const index = Math.max(0, named < 0 ? Math.min(last.current, items.length - 1) : named);
  const current = items[index];
  last.current = index;

  // Named at once, so that a record arriving above it cannot take the place of one that is being worked on.
  useLayoutEffect(() => {
    if (current && !stale && idOf(current) !== id) amend({ id: idOf(current) });
  });

  const step = (by: number) => () => {
    const next = items[index + by];
    if (next) amend({ id: idOf(next) });
  };
  useKeys({ j: step(1), k: step(-1) }, true);
  return { items, idOf, index, current };
}
