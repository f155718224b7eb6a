import { existsSync, readFileSync } from "node:fs";
import { turnKey } from "../../../shared/tools/score.mjs";
import { table } from "../reader/labels.mjs";

const FEWEST_SESSIONS = 3;

/** The lessons that a labeller found in the whole history, knowing nothing of Oko's well-known lessons. */
export function freeLessons({ name }) {
  const [own, shared] = [`model/labels/lessons/${name}.tsv`, `../shared/histories/${name}.json`];
  if (existsSync(own)) return table(own).map((lesson) => ({ ...lesson, turns: lesson.turns.split(" ") }));
  return (existsSync(shared) && JSON.parse(readFileSync(shared, "utf8")).lessons) || [];
}

/** The lessons that model/labels/ gives to turns of at least three sessions, in the same shape. */
export function turnLessons({ labelOf }, turns) {
  const instances = new Map();
  for (const turn of turns) {
    for (const title of labelOf(turn.text)?.lessons ?? [])
      instances.set(title, [...(instances.get(title) ?? []), turn]);
  }
  return [...instances]
    .filter(([, own]) => new Set(own.map(({ session_id }) => session_id)).size >= FEWEST_SESSIONS)
    .map(([title, own]) => ({ title, turns: [...new Set(own.map(({ text }) => turnKey(text)))] }));
}
