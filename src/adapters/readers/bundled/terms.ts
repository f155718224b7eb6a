import type { Token } from "./tokenizer.ts";

/** Above any piece's id, so that a pair's number is no piece's. */
const PAIR_BASE = 2 ** 17;

/** The number of each different piece, and of each different pair of neighbours. */
export function termsOf(tokens: readonly Token[]): number[] {
  const ids = tokens.map(({ id }) => id);
  const pairs = ids.slice(1).map((second, at) => ((ids[at] ?? 0) + 1) * PAIR_BASE + second);
  return [...new Set([...ids, ...pairs])];
}

/** Where a sorted table has those of the terms that it knows. */
export const rowsOf = (terms: readonly number[], table: Float64Array) =>
  terms.map((term) => rowOf(term, table)).filter((row) => row >= 0);

function rowOf(term: number, table: Float64Array): number {
  let [low, high] = [0, table.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((table[middle] ?? 0) < term) low = middle + 1;
    else high = middle;
  }
  return table[low] === term ? low : -1;
}
