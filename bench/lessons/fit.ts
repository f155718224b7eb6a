// Fits the two regressions of src/domain/lessons/finding/known-groups.ts, and prints them.
// npx esbuild bench/lessons/fit.ts --bundle --platform=node --format=esm --packages=external --outfile=dist/bench.js
// node dist/bench.js HOMES LEFT_OUT SIDE...
// HOMES is as histories.mjs leaves it, and `python -m training.further evaluate` writes LEFT_OUT.
// The groups come from the INSTANCE that is in the source, so run it again after copying that in.
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { turnKey } from "../../../shared/tools/score.mjs";
import { groupBy } from "../../src/domain/group-by.ts";
import { sigmoid } from "../../src/domain/lessons/finding/arithmetic.ts";
import { CANDIDATE_FROM, type Candidate, candidatesAmong } from "../../src/domain/lessons/finding/candidates.ts";
import { turnsOf } from "../../src/domain/lessons/finding/group.ts";
import { recurringIn, signsOf } from "../../src/domain/lessons/finding/known-groups.ts";
import { suspectsAmong } from "../../src/domain/lessons/finding/suspects.ts";
import { chanceOfAnyLesson } from "../../src/ports/meanings.ts";
import { partsWith } from "../checkout.ts";
import { labelledHistories, turnHash } from "../reader/labels.mjs";
import { freeLessons } from "./labelled.mjs";

type Case = { signs: Record<string, number>; holds: boolean; weight: number };
/** The keys of each labelled lesson's turns. */
type Lessons = Set<string>[];

const [homes = "", leftOutFile = "", ...sides] = process.argv.slice(2);
const leftOut = JSON.parse(readFileSync(leftOutFile, "utf8"));
/** Past this many suspects, a lesson counts for less than their number. */
const MANY = 25;
const PENALTY = 0.3;
const ROUNDS = 400;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** The further lessons learned from many of these owners, so their chances come from a fit that left the owner out. */
async function candidatesIn(home: string): Promise<Candidate[]> {
  const turns = await partsWith(home, home).catalogue.meanings();
  for (const { text, meaning } of turns) Object.assign(meaning.known, leftOut[turnHash(text)]);
  return candidatesAmong(turns.filter(({ meaning }) => chanceOfAnyLesson(meaning) >= CANDIDATE_FROM));
}

/** A suspect holds when it is in the labelled lesson that has most of its fellows. Where none has enough, they are left out. */
function instances(candidates: Candidate[], lessons: Lessons): Case[] {
  return [...groupBy(suspectsAmong(candidates), ({ known }) => known).values()].flatMap((suspects) => {
    const own = [...new Map(suspects.map(({ turn, signs }) => [turnKey(turn.text), signs]))];
    const evidenceIn = (lesson?: Set<string>) =>
      sum(own.map(([key, { read }]) => (!lesson || lesson.has(key) ? sigmoid(read) : 0)));
    const best = lessons.reduce((a, b) => (evidenceIn(b) > evidenceIn(a) ? b : a));
    if (evidenceIn(best) < Math.max(1, 0.3 * evidenceIn())) return [];
    return own.map(([key, signs]) => ({
      signs,
      holds: best.has(key),
      weight: Math.min(1, (MANY / own.length) ** 0.5),
    }));
  });
}

const groups = (candidates: Candidate[], lessons: Lessons): Case[] =>
  recurringIn(candidates).map((group) => {
    const keys = [...new Set(turnsOf(group).map(({ text }) => turnKey(text)))];
    const shared = Math.max(...lessons.map((lesson) => keys.filter((key) => lesson.has(key)).length));
    return { signs: signsOf(group, candidates.length), holds: shared >= Math.max(3, keys.length / 2), weight: 1 };
  });

/** By Newton's steps, one weight at a time. */
function regression(cases: Case[]): Record<string, number> {
  const fitted: Record<string, number> = {};
  const odds = cases.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of ["base", ...Object.keys(cases[0].signs)]) {
      const values = cases.map(({ signs }) => signs[name] ?? 1);
      let curve = name === "base" ? 0 : PENALTY;
      let slope = -curve * (fitted[name] ?? 0);
      cases.forEach(({ holds, weight }, at) => {
        const chance = sigmoid(odds[at]);
        slope += weight * (Number(holds) - chance) * values[at];
        curve += weight * chance * (1 - chance) * values[at] ** 2;
      });
      fitted[name] = (fitted[name] ?? 0) + slope / curve;
      for (const [at, value] of values.entries()) odds[at] += (value * slope) / curve;
    }
  }
  return Object.fromEntries(Object.entries(fitted).map(([name, weight]) => [name, Number(weight.toFixed(2))]));
}

const histories: [Candidate[], Lessons][] = [];
for (const history of sides.flatMap((side) => labelledHistories(side))) {
  const home = resolve(homes, `read-${history.name}`);
  const lessons = freeLessons(history).map(({ turns }) => new Set<string>(turns));
  if (lessons.length > 0 && existsSync(home)) histories.push([await candidatesIn(home), lessons]);
}
console.log(`${histories.length} histories`);
console.log("INSTANCE", regression(histories.flatMap((history) => instances(...history))));
console.log("LESSON", regression(histories.flatMap((history) => groups(...history))));
