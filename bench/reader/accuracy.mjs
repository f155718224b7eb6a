// The built program's frustration, suggested causes and lesson scores against the labels, beside another build's.
// node bench/reader/accuracy.mjs HISTORIES SIDE [--beside OKO_JS] [--labels FOLDER] [--homes FOLDER]
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import Database from "libsql";
import { OKO, scratch } from "../measure.mjs";
import { grouped, readHistories } from "./histories.mjs";
import { turnHash } from "./labels.mjs";

const DRAWS = 1000;
const LESSONS = `SELECT json_extract(e.data, '$.text') AS text, json_extract(m.meaning, '$.lesson') AS lesson
  FROM exchanges e JOIN meanings m USING (session_id, key)`;

const options = { beside: { type: "string" }, labels: { type: "string" }, homes: { type: "string" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const { beside, labels, homes = scratch() } = values;

/** The first release stores none. */
function lessonScores(home) {
  const catalogue = new Database(join(home, "oko", "catalogue.db"));
  const stored = catalogue.prepare("SELECT name FROM sqlite_master WHERE name = 'meanings'").all().length > 0;
  const rows = stored ? catalogue.prepare(LESSONS).all() : [];
  catalogue.close();
  return new Map(rows.map(({ text, lesson }) => [text, lesson]));
}

/** A text counts once in its history, where it first came. */
function answersOf(build, program) {
  const [folder, side] = positionals;
  const answers = { build, turns: [], moments: [] };
  for (const history of readHistories(folder, side, join(homes, build), { program, labels })) {
    const { name, owner, language, labelOf, home, oko } = history;
    const lessons = lessonScores(home);
    for (const [{ text, reading }] of grouped(oko("export", "turns").turns, ({ text }) => turnHash(text))) {
      const [id, label] = [`${name} ${turnHash(text)}`, labelOf(text)];
      if (label) answers.turns.push({ id, owner, language, label, reading, lesson: lessons.get(text) });
    }
    for (const { quote, suggested_cause } of oko("frustration", "list").moments)
      answers.moments.push({ label: labelOf(quote), suggested: suggested_cause });
  }
  return answers;
}

const share = (part, whole) => `${(part.length / whole.length).toFixed(2)} (${part.length} of ${whole.length})`;
const isFrustrated = ({ label }) => label?.level === 2;
const isFlagged = ({ reading }) => reading?.frustrated;

/** With the middle 95% of what it becomes when the owners are drawn again. */
function f1(turns) {
  const owners = grouped(turns, ({ owner }) => owner).map((own) => ({
    hits: own.filter(isFrustrated).filter(isFlagged).length,
    size: own.filter(isFrustrated).length + own.filter(isFlagged).length,
  }));
  const sum = (drawn, field) => drawn.reduce((total, each) => total + each[field], 0);
  const of = (drawn) => ((2 * sum(drawn, "hits")) / Math.max(1, sum(drawn, "size"))).toFixed(2);
  const draw = () => owners.map(() => owners[Math.floor(Math.random() * owners.length)]);
  const draws = Array.from({ length: DRAWS }, () => of(draw())).sort();
  return `${of(owners)} (${draws[0.025 * DRAWS]} to ${draws[0.975 * DRAWS]})`;
}

function auc(turns, isPositive, scoreOf) {
  const scores = (wanted) => turns.filter((turn) => isPositive(turn) === wanted).map(scoreOf);
  const [positives, negatives] = [scores(true), scores(false)];
  if (turns.every((turn) => scoreOf(turn) === undefined)) return "none";
  let wins = 0;
  for (const positive of positives) for (const negative of negatives) wins += Math.sign(positive - negative) + 1;
  return (wins / (2 * positives.length * negatives.length)).toFixed(3);
}

function frustration(name, turns) {
  const hits = turns.filter(isFrustrated).filter(isFlagged);
  return {
    [`${name}: F1`]: f1(turns),
    [`${name}: precision`]: share(hits, turns.filter(isFlagged)),
    [`${name}: recall`]: share(hits, turns.filter(isFrustrated)),
    [`${name}: AUC`]: auc(turns, isFrustrated, ({ reading }) => reading?.confidence),
  };
}

/** A calm turn has no cause, so any is wrong. The first release's suggestions have no kind. */
function causes(name, moments) {
  const offered = moments.filter(({ suggested }) => suggested);
  const judged = offered.filter(({ label, suggested }) => label && suggested.kind);
  const right = (kindOf) => {
    const accepted = judged.filter((each) => each.label.causes.includes(kindOf(each)));
    return judged.length > 0 ? share(accepted, judged) : "none";
  };
  return {
    [`${name}: has a cause`]: share(offered, moments),
    [`${name}: it is right`]: right(({ suggested }) => suggested.kind),
    [`${name}: always still_broken`]: right(() => "still_broken"),
  };
}

function figures(turns, moments) {
  const scored = turns.filter(({ label }) => label.level !== 1);
  const foreign = scored.filter(({ language }) => language !== "en");
  const complaints = moments.filter(({ label }) => label?.causes.length > 0);
  const holdsLesson = ({ label }) => label.lessons.some((lesson) => lesson !== "still-broken");
  return {
    "turns, owners": `${turns.length}, ${new Set(turns.map(({ owner }) => owner)).size}`,
    ...frustration("frustration", scored),
    ...frustration("outside English", foreign),
    ...causes("all moments", moments),
    ...causes("labelled as complaints", complaints),
    ...causes("labelled as frustrated", moments.filter(isFrustrated)),
    "lesson: AUC": auc(turns, holdsLesson, ({ lesson }) => lesson),
  };
}

const builds = [answersOf("this", OKO), ...(beside ? [answersOf("other", resolve(beside))] : [])];
// Builds trim some turns differently, so only those that all of them have are compared.
const found = builds.map(({ turns }) => new Set(turns.map(({ id }) => id)));
const table = {};
for (const { build, turns, moments } of builds) {
  const common = turns.filter(({ id }) => found.every((ids) => ids.has(id)));
  for (const [name, figure] of Object.entries(figures(common, moments)))
    table[name] = { ...table[name], [build]: figure };
}
console.table(table);
