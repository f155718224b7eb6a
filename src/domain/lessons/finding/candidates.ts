import type { MeantTurn } from "../../../ports/catalogue.ts";
import type { Meaning } from "../../../ports/meanings.ts";
import { demandsNothing } from "../../text/go-aheads.ts";
import { earlierFirst } from "../../time.ts";
import { GENERIC, KNOWN_LESSONS, type KnownId } from "../known/library.ts";
import { logit } from "./arithmetic.ts";
import { gramsOf } from "./grams.ts";
import type { Traits } from "./kinship.ts";
import type { Sparse } from "./sparse.ts";

/** A turn that may hold a lesson. */
export interface Candidate extends MeantTurn, Traits {
  /** The sentence that would hold it, as it was typed. */
  sentence: string;
}

/** Less likely turns never came to belong to a lesson on real histories. */
export const CANDIDATE_FROM = 0.1;

const TEMPLATE_FROM = 0.5;
/** Nobody types so much twice in the same words. A reminder on one line can be longer and still come out the same. */
const PASTED_LENGTH = { reminder: 160, other: 60 };
const REMINDER_FROM = 0.5;
const OPENING = 100;
/** What changes from one use of a template to the next: an address, a path or a number. */
const BLANKS = /[!-~]*\/[!-~]+|\d+/g;
/** A shorter one, such as "So...", says little without the rest of its line. */
const SHORTEST_SENTENCE = 10;
const LONGEST_SENTENCE = 400;
/** How much of the text on each side of the sentence is compared too. */
const AROUND = 200;
const PLACES = new Map(Object.keys(KNOWN_LESSONS).map((id, place) => [id, place]));

/** Oldest first, and without go-aheads, chores, and prompts that a program sent or the operator pasted again. */
export function candidatesAmong(turns: readonly MeantTurn[]): Candidate[] {
  const openings = new Set<string>();
  const isPastedAgain = ({ text, meaning }: MeantTurn) => {
    const isReminder = meaning.lesson >= REMINDER_FROM && !text.trim().includes("\n");
    const isLong = text.length >= (isReminder ? PASTED_LENGTH.reminder : PASTED_LENGTH.other);
    const form = text.slice(0, 2 * OPENING).replace(BLANKS, "#");
    return (isLong || isOrderWithNumber(form)) && openings.size === openings.add(form.slice(0, OPENING)).size;
  };
  const typed = turns
    .toSorted((a, b) => earlierFirst(a.at, b.at) || a.ordinal - b.ordinal || earlierFirst(a.key, b.key))
    .filter((turn) => (turn.reading?.machine ?? 0) < TEMPLATE_FROM && !isPastedAgain(turn))
    .filter(({ text }) => !demandsNothing(text));
  const texts = typed.map(({ text, meaning: { span } }) => {
    const sentence = sentenceAt(text, span);
    return { sentence, around: text.slice(Math.max(0, span.start - AROUND), span.start + sentence.length + AROUND) };
  });
  return gramsOf(texts).map((grams, index) => {
    // Copying by name is several times as fast as spreading.
    const { session_id, key, ordinal, at, text, reading, meaning } = typed[index] as MeantTurn;
    const sentence = texts[index]?.sentence ?? "";
    const [vector, odds, known] = [meaning.vector, logit(meaning.lesson), knownOf(meaning)];
    return { session_id, key, ordinal, at, text, reading, meaning, sentence, vector, grams, odds, known };
  });
}

/** Such as "docs 390", which names a step and the issue to do it for. */
const isOrderWithNumber = (form: string) => /^\S+(?: \S+)? #+$/.test(form.trim());

function sentenceAt(text: string, { start, end }: Meaning["span"]): string {
  const whole = end - start < SHORTEST_SENTENCE ? `${text}\n`.indexOf("\n", end) : end;
  return text.slice(start, Math.min(whole, start + LONGEST_SENTENCE));
}

/** The sentence that holds this lesson, which in a turn with two need not be the likeliest to hold any. */
export function sentenceOf({ text, meaning, sentence }: Candidate, known: KnownId | undefined): string {
  const span = known && meaning.spans?.[known];
  return span ? sentenceAt(text, span) : sentence;
}

function knownOf(meaning: Meaning): Sparse {
  const particular = Object.entries(meaning.known).filter(([id]) => id !== GENERIC && PLACES.has(id));
  return {
    slots: new Uint16Array(particular.map(([id]) => PLACES.get(id) as number)),
    weights: new Float32Array(particular.map(([, probability]) => probability)),
  };
}
