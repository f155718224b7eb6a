import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";

const LABELS = "model/labels";

export function table(path) {
  const [names, ...rows] = readFileSync(path, "utf8")
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index] ?? ""])));
}

/** `turn_hash` of model/training/histories.py. */
export const turnHash = (text) =>
  createHash("sha256").update(text.trim().split(/\s+/).join(" ")).digest("hex").slice(0, 12);

/** Looks up the label of a turn's text. A history that nobody has labelled has none. */
export function labelsOf(name, folder = LABELS) {
  const path = `${folder}/turns/${name}.tsv`;
  const words = (list) => list.split(" ").filter(Boolean);
  const labels = new Map(
    (existsSync(path) ? table(path) : []).map(({ turn, kind, level, causes, lessons }) => [
      turn,
      { machine: kind === "m", level: Number(level), causes: words(causes), lessons: words(lessons) },
    ]),
  );
  return (text) => labels.get(turnHash(text));
}

/** The histories of one side of the labels, each with a way to look up the label of a turn's text. */
export function labelledHistories(side, folder = LABELS) {
  const histories = table(`${folder}/histories.tsv`).filter((history) => history.side === side);
  if (histories.length === 0) throw new Error(`No history in ${folder}/histories.tsv is on the side ${side}.`);
  return histories.map(({ repository, language }) => {
    const name = repository.replace("/", "+");
    return { name, owner: repository.split("/")[0], language, labelOf: labelsOf(name, folder) };
  });
}
