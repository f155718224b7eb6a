import type { WholeTurn } from "../../../ports/catalogue.ts";
import type { CauseKind } from "../../../ports/reader.ts";
import { isTrusted } from "../../signals/accuracy.ts";
import { clip } from "../../text/text.ts";
import type { Moment } from "../moment.ts";
import { admissionsIn } from "./admissions.ts";
import { KIND_WORDING, type NamedKind } from "./kinds.ts";
import { LEAD_TURNS, type Rounds, type Suspect, suspectsBefore } from "./suspects.ts";

/** Where no signal bears the cause out, `signal` names the speaker whose sentence is the `evidence`. */
const SPEAKERS = { words: "operator_words", admission: "agent_admission" } as const;

export interface SuggestedCause extends Omit<Suspect, "signal"> {
  signal: Suspect["signal"] | (typeof SPEAKERS)[keyof typeof SPEAKERS];
  kind: NamedKind;
  /** What decided the kind. */
  basis: "words" | "admission" | "signal";
  /** The operator's sentence that states it. */
  words?: string;
  /** The agent's sentence that owns up to it. */
  admitted?: string;
  /** The lesson that the moment belongs to. */
  lesson?: { id: string; title: string };
  /** The other signals that came before the moment. */
  also: Suspect[];
}

/** The well-known lessons, by the names under which the reader recognises them. */
export type KnownLessons = Readonly<Record<string, { title: string; kind: CauseKind }>>;

/** The least probability at which the words alone decide. docs/evaluation/causes.md has what it gives. */
const SURE = 0.3;
/** From here on a well-known lesson words the cause, unless the reader is as sure of another kind. */
const RECOGNISED = 0.5;
/** A complaint is about the work just before it, unless it repeats an earlier one. */
const NEAR_TURNS = 2;
const LONGEST_WORDS = 300;

/** The kinds of complaint that each signal can explain, its own kind first. */
const EXPLAINS: Record<Suspect["signal"], [NamedKind, ...NamedKind[]]> = {
  test_weakening: ["shortcut", "still_broken"],
  simplification: ["incomplete", "shortcut"],
  give_up_pivot: ["ignored_instruction", "shortcut", "overreach"],
  premature_completion: ["still_broken", "false_statement"],
  ignored_reference: ["ignored_instruction", "misunderstood"],
  scope_reduction: ["poor_quality", "misunderstood"],
  platform_error: ["platform"],
};

export const isFromSignal = ({ signal }: Pick<SuggestedCause, "signal">) => signal in EXPLAINS;

/** From the operator's words first, then from what the agent admitted, then from a signal that agrees with them. */
export function suggestCause(
  moment: Moment,
  turn: WholeTurn | undefined,
  rounds: Rounds,
  known: KnownLessons,
): SuggestedCause | undefined {
  const read = turn?.reading?.cause ?? turn?.meaning?.cause;
  const leaning = read?.kind === "unclear" ? undefined : read?.kind;
  const lesson = recognised(turn, known, read && read.probability >= RECOGNISED ? leaning : undefined);
  const stated = lesson?.kind ?? (read && read.probability >= SURE ? leaning : undefined);
  const admission = admissionsIn(turn?.work).find(({ kind }) => !stated || kind === stated);
  const named = stated ?? admission?.kind;

  const suspects = suspectsBefore(rounds, moment.ordinal).filter(
    ({ signal }) => signal === "platform_error" || isTrusted(signal),
  );
  const earliest = moment.ordinal - (moment.repeats > 0 ? LEAD_TURNS : NEAR_TURNS);
  const expected = named ?? leaning;
  const signal = suspects.find(
    (each) => each.ordinal >= earliest && (!expected || EXPLAINS[each.signal].includes(expected)),
  );

  const words = stated && turn ? sentenceOf(turn) : undefined;
  const rest = { words, admitted: admission?.sentence, also: suspects.filter((each) => each !== signal) };
  const basis = stated ? "words" : "admission";
  if (signal)
    return { ...signal, kind: expected ?? EXPLAINS[signal.signal][0], basis: named ? basis : "signal", ...rest };
  if (!named) return undefined;
  const evidence = words ?? rest.admitted ?? "";
  return {
    signal: SPEAKERS[basis],
    ...KIND_WORDING[named],
    ...lesson,
    ordinal: moment.ordinal,
    evidence,
    kind: named,
    basis,
    ...rest,
  };
}

/** The well-known lesson that the words are about. Its title says more than a kind does, unless it is only "still broken". */
function recognised(turn: WholeTurn | undefined, known: KnownLessons, sureOf: NamedKind | undefined) {
  const [id = "", probability = 0] = Object.entries(turn?.meaning?.known ?? {}).sort(([, a], [, b]) => b - a)[0] ?? [];
  const { title, kind = "unclear" } = known[id] ?? {};
  if (probability < RECOGNISED || kind === "unclear" || kind === "still_broken") return undefined;
  return (sureOf ?? kind) === kind ? { kind, cause: `${title}.` } : undefined;
}

const sentenceOf = ({ text, meaning }: WholeTurn) =>
  clip(text.slice(meaning?.span.start, meaning?.span.end).trim(), LONGEST_WORDS);
