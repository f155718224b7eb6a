import { groupBy } from "../../group-by.ts";
import { RUNNERS } from "../../history/habits/commands.ts";
import { type Habits, NO_HABITS } from "../../history/habits.ts";
import { facetsIn } from "../known/facets.ts";
import type { Particulars } from "../known/known-lesson.ts";
import type { KnownId } from "../known/library.ts";
import type { LessonSource } from "../lesson.ts";
import { documentsNamed, toolsNamed } from "./names.ts";
import { stancesIn } from "./refusals.ts";

/** Of a lesson's sources, the share whose projects must have a habit for its rule to name it. */
const SHARE_AGREEING = 0.7;
const MOST_PROJECTS = 3;
const LANGUAGES = {
  English: /english|英文|英语|英語|영어|английск|inglés|inglês|anglais|englisch|angielsk/g,
  Chinese: /chinese|中文|汉语/g,
  Japanese: /japanese|日本語/g,
  Korean: /korean|한국어|한글/g,
  Russian: /russian|русск/g,
  Spanish: /spanish|español/g,
  Portuguese: /portuguese|português|pt-br/g,
  French: /french|français/g,
  German: /german|deutsch/g,
  Polish: /polish|polsk/g,
  Vietnamese: /vietnamese|tiếng việt/g,
};

/** The habits that nearly all of a lesson's sources were under, so that its rule is true wherever it goes. */
export async function sharedHabits(
  sources: readonly Pick<LessonSource, "project">[],
  habitsOf: (project: string) => Promise<Habits>,
): Promise<Habits> {
  const needed = SHARE_AGREEING * sources.length;
  const main = [...groupBy(sources, ({ project = "" }) => project)]
    .filter(([project]) => project)
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, MOST_PROJECTS);
  if (main.flatMap(([, own]) => own).length < needed) return NO_HABITS;

  const votes: [string, unknown][] = [];
  for (const [project, own] of main) {
    const habits = Object.entries(await habitsOf(project));
    for (const _ of own) votes.push(...habits);
  }
  const agreed = [...groupBy(votes, String).values()].filter(({ length }) => length >= needed);
  return { ...NO_HABITS, ...Object.fromEntries(agreed.flatMap((same) => same.slice(0, 1))) };
}

/** What the agents usually ran can be the very mistake, so the operator's words overrule it. */
export function particularsOf(known: KnownId | undefined, sentences: readonly string[], habits: Habits): Particulars {
  const said = sentences.flatMap(stancesIn);
  if (known === "reply-language" || known === "foreign-text")
    return { ...habits, facets: facetsIn(sentences), language: wanted(LANGUAGES, said) };
  if (known === "unused-tools") return { ...habits, tools: toolsNamed(sentences) };
  if (known !== "wrong-runner") return { ...habits, facets: facetsIn(sentences), documents: documentsNamed(sentences) };
  const named = new Set(said.flatMap(({ words }) => words.match(RUNNERS) ?? []));
  // `uv pip` is uv.
  const runners = Object.fromEntries([...named].map((name) => [name, new RegExp(`(?<!uv )\\b${name}\\b`, "g")]));
  return { ...habits, runner: wanted(runners, said) };
}

/** The one that is asked for most, less the times that it is refused. */
function wanted(choices: Record<string, RegExp>, said: ReturnType<typeof stancesIn>): string | undefined {
  const votesFor = (pattern: RegExp) =>
    said.reduce((votes, { words, refused }) => votes + (refused ? -1 : 1) * (words.match(pattern)?.length ?? 0), 0);
  const [first, second] = Object.entries(choices)
    .map(([name, pattern]) => ({ name, votes: votesFor(pattern) }))
    .sort((a, b) => b.votes - a.votes);
  return first && first.votes > Math.max(0, second?.votes ?? 0) ? first.name : undefined;
}
