import { groupBy } from "../../group-by.ts";
import { mean } from "./arithmetic.ts";
import type { Candidate } from "./candidates.ts";
import { type Group, sessionsOf } from "./group.ts";
import { centreOf, kinships } from "./kinship.ts";
import { type Branch, bestOf, treeOf } from "./linkage.ts";

/** Seeds are compared in pairs, and every other turn only with the clusters, so the cost follows the history's size. */
const MOST_SEEDS = 500;
const MOST_CLUSTERS = 40;
/** Turns of one session share their subject, which says nothing of a lesson. */
const IN_ONE_SESSION = 0.6;
/** A cluster is worth its cohesion times this power of its further sessions. */
const BREADTH = 0.6;
const COHESION_FROM = 0.12;
/** Of a cluster's cohesion, the kinship with it that a further turn needs. */
const JOINS_FROM = 0.8;
const MOST_COMPARED = 16;

interface Core {
  turns: Candidate[];
  /** The kinship with its centre that another turn needs to join it. */
  joinsFrom: number;
}

/** Groups of turns that say one thing, whether or not the reader has a name for it. The surest first. */
export function clustersOf(candidates: readonly Candidate[]): Group[] {
  const seeds = candidates.toSorted((a, b) => b.odds - a.odds).slice(0, MOST_SEEDS);
  const alike = kinships(seeds, seeds);
  for (const rows of groupBy([...seeds.keys()], (row) => seeds[row]?.session_id ?? "").values()) {
    for (const row of rows) for (const column of rows) (alike[row * seeds.length + column] as number) *= IN_ONE_SESSION;
  }

  const tree = treeOf(alike, seeds.length);
  const turnsOf = ({ items }: Branch) => items.map((item) => seeds[item] as Candidate);
  const worthOf = (branch: Branch) =>
    branch.cohesion < COHESION_FROM ? 0 : branch.cohesion * (sessionsOf(turnsOf(branch)) - 1) ** BREADTH;
  const cores = (tree ? bestOf(tree, worthOf) : [])
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_CLUSTERS)
    .map(({ branch }) => ({ turns: turnsOf(branch), joinsFrom: JOINS_FROM * branch.cohesion }));
  return grown(cores, candidates);
}

/** Each core with the other turns that are akin to it, and to no core more. */
export function grown(cores: readonly Core[], candidates: readonly Candidate[]): Group[] {
  const placed = new Set(cores.flatMap(({ turns }) => turns));
  const others = candidates.filter((turn) => !placed.has(turn));
  const alike = kinships(
    others,
    cores.map(({ turns }) => centreOf(turns)),
    Math.min(...cores.map(({ joinsFrom }) => joinsFrom)),
  );
  const all = cores.map(({ turns }) => [...turns]);
  others.forEach((turn, row) => {
    const own = alike.subarray(row * cores.length, (row + 1) * cores.length);
    const nearest = own.reduce((best, kinship, index) => (kinship > (own[best] as number) ? index : best), 0);
    if ((own[nearest] ?? 0) >= (cores[nearest]?.joinsFrom ?? 1)) all[nearest]?.push(turn);
  });
  return all.map(groupOf);
}

/** Two turns are kin when both are instances, so a turn's confidence is the root of its kinship with other sessions'. */
function groupOf(turns: readonly Candidate[]): Group {
  const step = Math.ceil(turns.length / MOST_COMPARED);
  const compared = turns.filter((_, index) => index % step === 0);
  const alike = kinships(turns, compared);
  const members = turns.map((turn, row) => {
    const own = compared.flatMap(({ session_id }, column) =>
      session_id === turn.session_id ? [] : (alike[row * compared.length + column] as number),
    );
    return { turn, confidence: own.length > 0 ? Math.sqrt(mean(own)) : turn.meaning.lesson };
  });
  return { members };
}
