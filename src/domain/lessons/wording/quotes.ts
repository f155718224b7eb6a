import { isOnlyPasted } from "../../text/pastes.ts";
import { areSpeltAlike, slotsOf } from "../finding/grams.ts";
import type { LessonSource, Quote } from "../lesson.ts";

const LATEST = 40;
/** In bytes. Shorter, a quote says little out of its conversation. Longer, it takes more than a line. */
const GOOD_SIZE = { from: 20, to: 110 };
const PASTED = /https?:\S*|[\d/\\:;_=()[\]{}<>#]/g;
const LEADS_ON = /[:,…]$|\.\.\.$/;
/** What a sentence is still worth when it only leads on to the next, and when it has no word in common with the others. */
const WORTH = { leadingOn: 0.3, alone: 0.2 };
/** So many runs of letters in common with the rule, about two words, show a reader that the sentence is about it. */
const APT_RUNS = 10;

/** Two different sentences of the latest sessions: sure, typical of the lesson, whole, and in the operator's own prose. */
export function quotesOf(sources: readonly LessonSource[], rule = ""): Quote[] {
  const latest = sources
    .flatMap(({ sentence, ...source }) => (sentence ? { ...source, sentence } : []))
    .slice(-LATEST)
    .reverse();
  const typicality = typicalityAmong(latest.map(({ sentence }) => sentence));
  const ofRule = slotsOf(rule);
  const ranked = latest
    .map((source) => {
      const { sentence, confidence = 1 } = source;
      const aptness = Math.min(1, [...slotsOf(sentence)].filter((slot) => ofRule.has(slot)).length / APT_RUNS);
      return { ...source, merit: confidence * (WORTH.alone + typicality(sentence) + aptness) * formOf(sentence) };
    })
    .sort((a, b) => b.merit - a.merit);
  const [first] = ranked;
  const second = ranked.find(
    ({ session_id, sentence }) => session_id !== first?.session_id && !areSpeltAlike(sentence, first?.sentence ?? ""),
  );
  return [first, second]
    .flatMap((source) => source ?? [])
    .map(({ sentence, at, session_id, ordinal }) => ({ text: startOf(sentence), at, session_id, ordinal }));
}

/** How much of a sentence's spelling another wording has too. */
function typicalityAmong(sentences: readonly string[]): (sentence: string) => number {
  const slots = new Map(sentences.map((sentence) => [sentence, [...slotsOf(sentence)]]));
  const uses = new Map<number, number>();
  for (const slot of [...slots.values()].flat()) uses.set(slot, (uses.get(slot) ?? 0) + 1);
  return (sentence) => {
    const own = slots.get(sentence) ?? [];
    return own.filter((slot) => uses.get(slot) !== 1).length / Math.max(1, own.length);
  };
}

function formOf(sentence: string): number {
  const size = new TextEncoder().encode(sentence).length;
  if (isOnlyPasted(sentence)) return 0;
  const prose = sentence.replace(PASTED, "").length / sentence.length;
  const whole = LEADS_ON.test(sentence) ? WORTH.leadingOn : 1;
  return whole * prose ** 4 * Math.min(1, size / GOOD_SIZE.from, GOOD_SIZE.to / size);
}

/** As many whole words as fit on a line. */
function startOf(sentence: string): string {
  const characters = [...sentence];
  if (characters.length <= GOOD_SIZE.to) return sentence;
  return `${characters
    .slice(0, GOOD_SIZE.to - 1)
    .join("")
    .replace(/ \S{0,30}$/, "")}…`;
}
