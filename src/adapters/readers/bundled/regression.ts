import { rowsOf, termsOf } from "./terms.ts";
import type { Token } from "./tokenizer.ts";
import { dot, rowOf } from "./vectors.ts";
import { SPECIALS } from "./vocabulary.ts";
import type { Weights } from "./weights.ts";

/** The twin of model/training/further/regression.py: for one sentence, a logit for each lesson that `weights` knows. */
export function regressionLogits(
  tokens: readonly Token[],
  states: readonly Float32Array[],
  weights: Weights,
): number[] {
  const traits = meanAndMaximum(states);
  const terms = termsOf(tokens.filter(({ id }) => id >= SPECIALS));
  const rows = rowsOf(terms, weights.doubles("terms"));
  // A long sentence waters a telling word down only a little.
  const share = (terms.length + 4) ** -0.25;
  const [bias, scales, ofTerms] = [weights.floats("bias"), weights.floats("scales"), weights.signedBytes("weight")];
  return Array.from(bias, (base, lesson) => {
    const worded = rows.reduce((sum, row) => sum + (scales[row] ?? 0) * (ofTerms[row * bias.length + lesson] ?? 0), 0);
    return base + dot(rowOf(weights.floats("states"), lesson, traits.length), traits) + share * worded;
  });
}

function meanAndMaximum(states: readonly Float32Array[]): Float32Array {
  const width = states[0]?.length ?? 0;
  const both = new Float32Array(2 * width).fill(-Infinity, width);
  for (const state of states) {
    for (let at = 0; at < width; at++) {
      const value = state[at] ?? 0;
      both[at] = (both[at] ?? 0) + value / states.length;
      if (value > (both[width + at] ?? 0)) both[width + at] = value;
    }
  }
  return both;
}
