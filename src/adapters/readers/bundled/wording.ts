import { rowsOf, termsOf } from "./terms.ts";
import type { Token } from "./tokenizer.ts";
import type { Weights } from "./weights.ts";

/**
 * The twin of model/training/wording.py: a logit for each output, from the pieces and the pairs of pieces alone, and the
 * most that one of them says for `output`. In a logit, the rest of a long message waters that down.
 */
export function wordingOf(tokens: readonly Token[], weights: Weights, output: number) {
  const rows = rowsOf(termsOf(tokens), weights.doubles("wording.terms"));

  const rarity = weights.floats("wording.rarity");
  const scales = weights.floats("wording.scales");
  const length = Math.hypot(...rows.map((row) => rarity[row] ?? 0));
  const matrix = weights.signedBytes("wording.weight");
  const logits = Array.from(weights.floats("wording.bias"));
  let telling = 0;
  for (const row of rows) {
    const share = ((rarity[row] ?? 0) * (scales[row] ?? 0)) / length;
    telling = Math.max(telling, share * length * (matrix[row * logits.length + output] ?? 0));
    for (let at = 0; at < logits.length; at++) {
      logits[at] = (logits[at] ?? 0) + share * (matrix[row * logits.length + at] ?? 0);
    }
  }
  return { logits, telling };
}
