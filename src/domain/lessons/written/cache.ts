import * as z from "zod";
import { chanceOfAnyLesson, type Meaning } from "../../../ports/meanings.ts";
import { holdsNoWords, type Register } from "../../register.ts";
import { instant } from "../../time.ts";
import type { Statement } from "../finding/instances.ts";

/** The vector has one character for each number. */
const kept = z.looseObject({ lesson: z.number(), known: z.record(z.string(), z.number()), vector: z.string() });
export type KeptMeaning = z.infer<typeof kept>;

const register = z.looseObject({
  version: z.literal(1),
  model: z.string(),
  /** By a hash of a rule file's sentence. Null for one that is surely no rule. */
  meanings: z.record(z.string(), kept.nullable()),
  /** By a hash of a file's path and a sentence's opening. */
  dates: z.record(z.string(), instant),
});
export type RuleCache = z.infer<typeof register>;

/** What the reader and git said of the rule files' sentences, since asking again takes seconds. */
export const RULE_CACHE: Register<RuleCache> = {
  name: "written-rules",
  version: 1,
  schema: register,
  empty: { version: 1, model: "", meanings: {}, dates: {} },
  erase: holdsNoWords,
  merge: "stays-on-its-machine",
};

const RULE_FROM = 0.15;
const KNOWN_FROM = 0.1;
/** From `#` to `{`, all of which are printable. */
const [ZERO, STEPS] = [79, 44];
const rounded = (probability: number) => Math.round(100 * probability) / 100;

export function packed(meaning: Meaning): KeptMeaning | null {
  const { lesson, known, vector } = meaning;
  if (chanceOfAnyLesson(meaning) < RULE_FROM) return null;
  const largest = Math.max(...vector.map(Math.abs));
  const likely = Object.entries(known).filter(([, probability]) => probability >= KNOWN_FROM);
  return {
    lesson: rounded(lesson),
    known: Object.fromEntries(likely.map(([id, probability]) => [id, rounded(probability)])),
    vector: String.fromCharCode(...Array.from(vector, (value) => ZERO + Math.round((STEPS * value) / largest))),
  };
}

export function unpacked({ lesson, known, vector }: KeptMeaning): Statement["meaning"] {
  const numbers = Float32Array.from(vector, (character) => character.charCodeAt(0) - ZERO);
  const length = Math.hypot(...numbers);
  return { lesson, known, vector: numbers.map((value) => value / length) };
}
