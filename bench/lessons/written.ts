// How often Oko is right that a rule file already holds a lesson, against the labels of written.tsv.
// npx esbuild bench/lessons/written.ts --bundle --platform=node --format=esm --packages=external --outfile=dist/bench.js
// node dist/bench.js HOMES REPOSITORIES CHECKOUTS tuning|held-out|files-only [--errors]
// HOMES/read-OWNER+REPO is as histories.mjs leaves it, and REPOSITORIES/OWNER+REPO/repo is a bare clone.
// A repository with no clone is left out. One with no home has no lessons of its own, and only borrows.
import { existsSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { GENERIC } from "../../src/domain/lessons/known/library.ts";
import { isCorrection, type Lesson } from "../../src/domain/lessons/lesson.ts";
import { covering } from "../../src/domain/lessons/written/covers.ts";
import { checkOut, partsWith } from "../checkout.ts";
import { table } from "../reader/labels.mjs";

const [homes = "", repositories = "", checkouts = "", half, errors] = process.argv.slice(2);
/** A well-known lesson with no row is not covered. One in the operator's words is named by one of its turns. */
const labels: Record<string, string>[] = table("bench/lessons/written.tsv");

/** The labels know the first twelve of the further lessons, and those of the tuning half know none. */
const { further } = JSON.parse(readFileSync("assets/reader/reader.json", "utf8"));
const UNLABELLED = [GENERIC, ...further.known.slice(half === "tuning" ? 0 : 12)];
const USUAL_AGENTS = new Set(["claude-code", "codex", "cursor"]);

async function opened(name: string) {
  const checkout = resolve(checkouts, name);
  checkOut(join(repositories, name, "repo"), checkout);
  const parts = partsWith(resolve(homes, `read-${name}`), checkout);
  const evidence = await parts.evidence.gather();
  const { lessons } = await parts.lessons.judged(evidence);
  const agents = new Set([...evidence.sessions.values()].flatMap(({ project, agent }) => (project ? agent : [])));
  const { files } = await parts.writtenRules.loaded(new Map([[checkout, agents.size > 0 ? agents : USUAL_AGENTS]]));
  const turnsOf = ({ sources }: Lesson) =>
    evidence.candidates.filter(({ key }) => sources.some(({ identity }) => identity === key));
  const own = lessons.filter((lesson) => isCorrection(lesson) && !UNLABELLED.includes(lesson.known));
  return { name, checkout, lessons: own, turnsOf, rules: await parts.writtenRules.in(files) };
}

type History = Awaited<ReturnType<typeof opened>>;

function judged({ name, checkout }: History, lesson: Lesson, claim?: { file: string; line: number; rule: string }) {
  const names = lesson.known ? [lesson.known] : lesson.sources.map(({ identity }) => `turn:${identity}`);
  const label = labels.find((row) => row.history === name && names.includes(row.lesson ?? ""));
  if (!label && !lesson.known) return [];
  const place = claim && `${relative(checkout, claim.file)}:${claim.line}`;
  const has = (field: string) => label?.[field]?.split(" ").includes(place ?? "");
  const verdict = place && (has("covers") ? "right" : has("partly") ? "partly" : "wrong");
  if (errors && (verdict ?? label?.covers) && verdict !== "right")
    console.log(verdict ?? "missed", name, lesson.known ?? lesson.action, place ?? label?.covers, claim?.rule ?? "");
  return { covered: Boolean(label?.covers), verdict, ignored: Boolean(claim && lesson.written?.since?.times) };
}

function figures(cases: Exclude<ReturnType<typeof judged>, never[]>[]) {
  const claims = (wanted: string) => cases.filter(({ verdict }) => verdict === wanted).length;
  const covered = cases.filter((each) => each.covered).length;
  return { lessons: cases.length, covered, right: claims("right"), partly: claims("partly"), wrong: claims("wrong") };
}

const names = [...new Set(labels.map(({ history = "" }) => history))];
const present: History[] = [];
for (const name of names.filter((each) => existsSync(join(repositories, each)))) present.push(await opened(name));
const halfOf = (name: string) => labels.find(({ history }) => history === name)?.half;
const histories = present.filter(({ name }) => halfOf(name) === half);
const own = histories.flatMap((history) =>
  history.lessons.flatMap((lesson) => judged(history, lesson, lesson.written)),
);

// Few operators have both a lesson and its rule, so each rule file also meets the well-known lessons of all the others.
const lent = present.flatMap(({ lessons, turnsOf }) =>
  lessons.flatMap((lesson) => (lesson.known ? { lesson, turns: turnsOf(lesson) } : [])),
);
const largest = [
  ...new Map(lent.sort((a, b) => a.lesson.count - b.lesson.count).map((each) => [each.lesson.known, each])),
];
const borrowed = histories.flatMap((history) =>
  largest.flatMap(([known, { lesson, turns }]) => {
    if (history.lessons.some((each) => each.known === known)) return [];
    const match = covering(lesson, turns, history.rules);
    return judged(history, lesson, match && { ...match, rule: match.text });
  }),
);

console.log(`${histories.length} of ${names.filter((name) => halfOf(name) === half).length} histories`);
console.table({
  "own lessons": figures(own),
  "of those, said again after the rule's date": figures(own.filter(({ ignored }) => ignored)),
  "borrowed lessons": figures(borrowed),
});
