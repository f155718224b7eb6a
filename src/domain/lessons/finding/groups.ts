import { groupBy } from "../../group-by.ts";
import { areOpposed } from "../wording/refusals.ts";
import type { Candidate } from "./candidates.ts";
import { clustersOf } from "./clusters.ts";
import { areSpeltAlike } from "./grams.ts";
import { type Group, turnsOf } from "./group.ts";
import { knownGroupsIn, reportsAmong } from "./known-groups.ts";
import { isSurely, lessonIn, recurs, type Worded } from "./recognition.ts";

/** What the operator keeps having to say. A rule in their own words keeps its turns from the well-known lessons. */
export function groupsIn(candidates: readonly Candidate[]): Group[] {
  const reports = reportsAmong(candidates);
  const clusters = distinct(clustersOf(without([reports], candidates)).flatMap(lessonIn));
  const personal = clusters.filter(({ known }) => !known);
  const known = knownGroupsIn(without(personal, candidates));
  return [...personal, ...known, ...onlyClustered(clusters, known), ...[reports].filter(recurs)];
}

/** Well-known lessons that were said only twice, or that show in their spelling more than to the reader. */
function onlyClustered(clusters: readonly Group[], found: readonly Group[]): Group[] {
  const placed = new Set(found.flatMap(turnsOf).map(({ sentence }) => sentence));
  return clusters.flatMap(({ known, members }) => {
    const free = members.filter(({ turn }) => !placed.has(turn.sentence));
    if (!known || found.some((group) => group.known === known) || 2 * free.length <= members.length) return [];
    const doubted = members.map(({ turn, confidence }) => ({
      turn,
      confidence: confidence * (turn.meaning.known[known] ?? 0),
    }));
    return { known, members: doubted };
  });
}

function without(groups: readonly Group[], candidates: readonly Candidate[]): Candidate[] {
  const placed = new Set(groups.flatMap(turnsOf));
  return candidates.filter((turn) => !placed.has(turn));
}

/** The surest cluster of a lesson takes in the others that are beyond doubt, so that no lesson is shown twice. */
function distinct(clusters: readonly Worded[]): Group[] {
  const says = (rule: string) => (other: Worded) =>
    other.rule ? isSameRule(rule, other.rule) : turnsOf(other).some(({ sentence }) => isSameRule(rule, sentence));
  const homeOf = ({ rule, known }: Worded) => clusters.findIndex(rule ? says(rule) : (other) => other.known === known);
  return [...groupBy(clusters, (cluster) => `${homeOf(cluster)}`).values()].map((same) => {
    const known = same[0]?.known;
    const kept = same.filter((cluster, place) => place === 0 || !known || isSurely(cluster, known));
    return { known, members: kept.flatMap(({ members }) => members) };
  });
}

const isSameRule = (one: string, other: string) => areSpeltAlike(one, other) && !areOpposed(one, other);
