// node bench/lessons/histories.mjs FOLDER SIDE [HOMES]: how many of the first five lessons are right, by owner.
// FOLDER holds laid-out histories as OWNER+REPO/. With HOMES, each history is kept in HOMES/read-OWNER+REPO and read once.
import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { scoreLessons } from "../../../shared/tools/score.mjs";
import { node, OKO, scratch } from "../measure.mjs";
import { labelledHistories } from "../reader/labels.mjs";
import { freeLessons, turnLessons } from "./labelled.mjs";

const [folder, side, homes = scratch()] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder of the histories, and a side.");

const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const rounded = (number) => (Number.isNaN(number) ? "" : Number(number.toFixed(2)));

function digested(history) {
  const home = resolve(homes, `read-${history.name}`);
  const oko = (...words) => JSON.parse(node(home, OKO, ...words, "--json").stdout);
  mkdirSync(home, { recursive: true });
  oko("index", "sync", resolve(folder, history.name));
  oko("tasks", "read");
  const { proposals } = oko("rules", "digest");
  return { ...history, proposals, turns: oko("export", "turns").turns };
}

/** Some long histories are labelled only in part, and a turn with no label is neither right nor wrong. */
function labelledPart(history) {
  const turns = history.turns.filter(({ text }) => history.labelOf(text));
  const places = new Set(turns.map(({ session_id, ordinal }) => `${session_id}:${ordinal}`));
  const proposals = history.proposals.map(({ id, sources }) => ({
    id,
    sources: sources.filter(({ session_id, ordinal }) => places.has(`${session_id}:${ordinal}`)),
  }));
  return { ...history, turns, proposals };
}

function report(title, histories, lessonsOf) {
  const scored = histories.flatMap((history) => {
    const labelled = lessonsOf(history, history.turns);
    if (labelled.length === 0) return [];
    return { ...history, lessons: labelled.length, ...scoreLessons(history.proposals, history.turns, labelled) };
  });
  const owners = [...new Set(scored.map(({ owner }) => owner))].map((owner) => {
    const own = scored.filter((history) => history.owner === owner);
    return {
      owner,
      turns: own.flatMap(({ turns }) => turns).length,
      lessons: Math.max(...own.map(({ lessons }) => lessons)),
      right: mean(own.map(({ right }) => right)),
      coverage: own.flatMap(({ coverage }) => coverage),
    };
  });
  const summary = (name, some) => ({
    owner: `${name}: ${some.length}`,
    right: mean(some.map(({ right }) => right)),
    coverage: some.flatMap(({ coverage }) => coverage),
  });
  const rich = owners.filter(({ lessons }) => lessons >= 5);
  console.log(title);
  console.table(
    [...owners, summary("owners with five lessons or more", rich), summary("all owners", owners)].map((row) => ({
      ...row,
      right: rounded(row.right),
      coverage: rounded(mean(row.coverage)),
    })),
  );
}

const histories = labelledHistories(side)
  .filter(({ name }) => existsSync(join(folder, name)))
  .map(digested);
report("Against the lessons of whole histories", histories, freeLessons);
report("Against the labels of single turns", histories.map(labelledPart), turnLessons);

const quiet = histories.filter((history) => turnLessons(history, history.turns).length === 0);
const offered = quiet.filter(({ proposals }) => proposals.some(({ id }) => id.startsWith("correction:")));
console.log(`Of ${quiet.length} histories with no lesson in three sessions, ${offered.length} were given one.`);
