import { groupBy } from "../../group-by.ts";
import type { Correction } from "./correction.ts";
import { isAlike } from "./likeness.ts";
import { plain, RULES } from "./words.ts";

/** A word that leads this many groups tells none of them apart, and looking through them all would be quadratic. */
const COMMON_FROM = 200;

/**
 * The corrections that were given in two or more sessions, in groups. Each joins the earliest one that it is like, so
 * a group never drifts from its first wording, and a later correction never changes an earlier group's id.
 */
export function recurring(oldestFirst: readonly Correction[]): Correction[][] {
  const groups: [Correction, ...Correction[]][] = [];
  const byStem = new Map<string, number[]>();
  for (const correction of oldestFirst) {
    const stems = [...correction.meaning.keys()];
    const near = [...new Set(stems.flatMap((stem) => byStem.get(stem) ?? []))].sort((a, b) => a - b);
    const group = near
      .map((index) => groups[index])
      .find((each) => each && isAlike(each[0].meaning, correction.meaning));
    if (group) group.push(correction);
    else {
      for (const stem of stems) byStem.set(stem, [...(byStem.get(stem) ?? []), groups.length].slice(0, COMMON_FROM));
      groups.push([correction]);
    }
  }
  return distinct(groups.filter((group) => groupBy(group, ({ session_id }) => session_id).size > 1));
}

/** A turn and its sentences recur together, and are one lesson. */
function distinct(groups: readonly Correction[][]): Correction[][] {
  const turnsOf = (group: readonly Correction[]) => new Set(group.map(({ key }) => key));
  const kept = new Map<string, Set<string>[]>();
  return groups
    .toSorted((a, b) => turnsOf(b).size - turnsOf(a).size)
    .filter((group) => {
      const turns = turnsOf(group);
      const [first = ""] = turns;
      if (kept.get(first)?.some((other) => [...turns].every((key) => other.has(key)))) return false;
      for (const key of turns) kept.set(key, [...(kept.get(key) ?? []), turns]);
      return true;
    });
}

/** The wording that most of the others agree with, best put as a rule; of equals, the earliest. */
export function clearest(group: readonly Correction[]): string {
  const uses = groupBy(
    group.flatMap(({ meaning }) => [...meaning.keys()]),
    String,
  );
  const agreement = ({ meaning, text }: Correction) =>
    Number(RULES.test(plain(text))) +
    [...meaning.keys()].reduce((sum, stem) => sum + ((uses.get(stem)?.length ?? 0) * 2 > group.length ? 1 : -0.5), 0);
  return group.reduce((best, each) => (agreement(each) > agreement(best) ? each : best)).text;
}
