import { KINDS, type Kind } from "../../../ports/reader.ts";
import type { Projection } from "./projection.ts";
import { regressionLogits } from "./regression.ts";
import type { Sentence } from "./sentences.ts";
import type { Settings } from "./settings.ts";
import type { Token } from "./tokenizer.ts";
import { blend, dot, indexOfHighest, logSumExp, sigmoid, softmax, unit } from "./vectors.ts";
import type { Weights } from "./weights.ts";
import { wordingOf } from "./wording.ts";

/** Everything that one pass of the network says about a text. */
export interface Analysis {
  kind: Kind;
  /** What frustration is decided from. */
  signs: {
    /** The network's own log-odds of frustration. */
    network: number;
    /** The wording model's log-odds of a complaint. */
    wording: number;
    /** The logarithm of the probability that the kind is neutral. */
    neutral: number;
    /** The most that one term of the wording says for frustration. */
    telling: number;
  };
  /** The probability that the operator has lost patience, or is close to it. The next four hold probabilities too. */
  complaint: number;
  /** By kind of cause, supposing that the text complains. They add up to 1. */
  causes: Record<string, number>;
  machine: number;
  lesson: number;
  known: Record<string, number>;
  /** The sentence likeliest to hold the lesson or the complaint, as offsets for `slice`. */
  span: { start: number; end: number };
  /** For a known lesson that another sentence is likelier to hold, that sentence. */
  spans?: Record<string, Analysis["span"]>;
  /** Of length 1. Two instances of one lesson point the same way, whatever they are about. */
  vector: Float32Array;
  /** Of length 1. Texts that are about the same thing point the same way. */
  gist: Float32Array;
  tokens: number;
}

export interface Heads {
  weights: Weights;
  linear: Projection;
  further: Weights;
  rules: Weights;
}

const FRUSTRATED = 0;
const COMPLAINT = 1;
const LESSON = 2;
const WORTH_A_SPAN = 0.03;

/** A learned focus lets a few telling words outweigh the rest. */
function focused(weights: Weights, states: readonly Float32Array[]): Float32Array {
  const focus = weights.floats("heads.focus");
  return blend(states, softmax(states.map((state) => dot(state, focus))));
}

/** The twin of model/training/calibration.py. The last known lesson is the generic one, and no sign of a lesson. */
function joined(weights: Weights, network: readonly number[], wording: readonly number[], known: number): number[] {
  const ofNetwork = weights.floats("calibration.network");
  const ofWording = weights.floats("calibration.wording");
  const logits = Array.from(
    weights.floats("calibration.intercepts"),
    (intercept, at) =>
      intercept + (network[at] ?? 0) * (ofNetwork[at] ?? 0) + (wording[at] ?? 0) * (ofWording[at] ?? 0),
  );
  const [ofKnown = 0] = weights.floats("calibration.known");
  return logits.with(LESSON, (logits[LESSON] ?? 0) + ofKnown * logSumExp(logits.slice(LESSON + 1, LESSON + known)));
}

const column = (rows: readonly (readonly number[])[], at: number) => rows.map((row) => row[at] ?? 0);

function withoutTrailingSpace(text: string, { start, end }: Sentence): Analysis["span"] {
  return { start, end: start + text.slice(start, end).trimEnd().length };
}

/** The twin of heads.py and reader.py in model/training/. `states` has the encoder's vector for each token of the text. */
export function analysisOf(
  text: string,
  tokens: readonly Token[],
  states: readonly Float32Array[],
  { weights, linear, further }: Heads,
  settings: Settings,
): Analysis {
  const { known, causes } = settings;
  const sentences = [...new Set(tokens.map(({ sentence }) => sentence))].map((sentence) => ({
    span: withoutTrailingSpace(text, sentence),
    tokens: tokens.filter((token) => token.sentence === sentence),
    states: states.filter((_, at) => tokens[at]?.sentence === sentence),
  }));
  const pooled = sentences.map((sentence) => focused(weights, sentence.states));
  const bySentence = pooled.map((sentence) => linear("sentence", sentence));
  const salience = bySentence.map((logits) => logSumExp(logits.slice(COMPLAINT, LESSON + 1)));
  // A message holds what any of its sentences holds.
  const held = (bySentence[0] ?? []).map((_, output) => logSumExp(column(bySentence, output)));
  const ofNetwork = [...held, ...linear("message", focused(weights, states))];
  const wording = wordingOf(tokens, weights, FRUSTRATED);
  const logits = joined(weights, ofNetwork, wording.logits, known.length);
  const probability = (output: number) => sigmoid(logits[output] ?? 0);
  const kinds = logits.slice(held.length + 1, -causes.length);
  const byCause = softmax(logits.slice(-causes.length));
  const ofFurther = sentences.map((sentence) => regressionLogits(sentence.tokens, sentence.states, further));
  const spanOf = (scores: readonly number[]) => sentences[indexOfHighest(scores)]?.span ?? { start: 0, end: 0 };
  const span = spanOf(salience);
  const lessons = [
    ...known.map((id, at) => ({ id, chance: probability(LESSON + 1 + at), rows: bySentence, at: LESSON + 1 + at })),
    ...settings.further.known.map((id, at) => ({
      id,
      chance: sigmoid(Math.max(...column(ofFurther, at))),
      rows: ofFurther,
      at,
    })),
  ];
  const elsewhere = lessons
    .filter(({ chance }) => chance >= WORTH_A_SPAN)
    .map(({ id, rows, at }) => [id, spanOf(column(rows, at))] as const)
    .filter(([, own]) => own !== span);
  const mean = blend(
    states,
    states.map(() => 1 / states.length),
  );
  const gist = unit(Float32Array.from(linear("gist", mean)));
  const traits = Float32Array.from([
    ...unit(Float32Array.from(linear("vector", blend(pooled, softmax(salience))))),
    ...softmax(logits.slice(LESSON + 1, held.length)).map(Math.sqrt),
    ...gist,
  ]);
  return {
    kind: KINDS[indexOfHighest(kinds)] ?? "neutral",
    signs: {
      network: ofNetwork[FRUSTRATED] ?? 0,
      wording: wording.logits[COMPLAINT] ?? 0,
      neutral: (kinds[KINDS.indexOf("neutral")] ?? 0) - logSumExp(kinds),
      telling: wording.telling,
    },
    complaint: probability(COMPLAINT),
    causes: Object.fromEntries(causes.map((cause, at) => [cause, byCause[at] ?? 0])),
    machine: probability(held.length),
    lesson: probability(LESSON),
    known: Object.fromEntries(lessons.map(({ id, chance }) => [id, chance])),
    span,
    ...(elsewhere.length > 0 && { spans: Object.fromEntries(elsewhere) }),
    vector: unit(Float32Array.from(linear("likeness", traits))),
    gist,
    tokens: tokens.length,
  };
}
