import type { Correction } from "./correction.ts";
import { isAlike } from "./likeness.ts";
import { plain, RULES } from "./words.ts";

/** A word that leads this many groups tells none of them apart, and looking through them all would be quadratic. */
const COMMON_FROM = 200;

type Group = [Correction, ...Correction[]];

/**
 * The corrections that were given in two or more sessions, in groups. Each joins the earliest one that it is like, so
 * a group never drifts from its first wording, and a later correction never changes an earlier group's id.
 */
export function recurring(oldestFirst: readonly Correction[]): Correction[][] {
  const groups: Group[] = [];
  const byStem = new Map<string, number[]>();
  for (const correction of oldestFirst) {
    const { meaning } = correction;
    let earliest = groups.length;
    for (const stem of meaning.keys()) {
      const isLike = (index: number) => index < earliest && isAlike(meaning, (groups[index] as Group)[0].meaning);
      earliest = byStem.get(stem)?.find(isLike) ?? earliest;
    }
    const group = groups[earliest];
    if (group) group.push(correction);
    else {
      for (const stem of meaning.keys()) {
        const led = byStem.get(stem) ?? [];
        if (led.length < COMMON_FROM) byStem.set(stem, [...led, groups.length]);
      }
      groups.push([correction]);
    }
  }
  return distinct(groups.filter((group) => group.some(({ session_id }) => session_id !== group[0].session_id)));
}

/** A turn and its sentences recur together, and are one lesson. */
function distinct(groups: readonly Group[]): Correction[][] {
  const kept = new Map<string, Set<string>[]>();
  return groups
    .map((group) => ({ group, turns: new Set(group.map(({ key }) => key)) }))
    .sort((a, b) => b.turns.size - a.turns.size)
    .filter(({ group, turns }) => {
      if (kept.get(group[0].key)?.some((other) => group.every(({ key }) => other.has(key)))) return false;
      for (const key of turns) kept.set(key, kept.get(key)?.concat(turns) ?? [turns]);
      return true;
    })
    .map(({ group }) => group);
}

/** The wording that most of the others agree with, best put as a rule; of equals, the earliest. */
export function clearest(group: readonly Correction[]): string {
  const uses = new Map<string, number>();
  for (const { meaning } of group) for (const stem of meaning.keys()) uses.set(stem, (uses.get(stem) ?? 0) + 1);

  let best = { text: "", agreement: -Infinity };
  for (const { meaning, text } of group) {
    let agreement = Number(RULES.test(plain(text)));
    for (const stem of meaning.keys()) agreement += (uses.get(stem) ?? 0) * 2 > group.length ? 1 : -0.5;
    if (agreement > best.agreement) best = { text, agreement };
  }
  return best.text;
}
