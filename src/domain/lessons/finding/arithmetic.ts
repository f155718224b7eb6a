export const logit = (probability: number) => Math.log((probability + 0.01) / (1.01 - probability));

export const sigmoid = (odds: number) => 1 / (1 + Math.exp(-odds));

export const mean = (numbers: readonly number[]) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

/** A logistic regression: a weight for each sign, and the log odds when all are zero. */
export type Regression<Sign extends string> = Record<Sign | "base", number>;

export function chanceBy<Sign extends string>(
  regression: Regression<NoInfer<Sign>>,
  signs: Record<Sign, number>,
): number {
  let odds = regression.base;
  for (const name in signs) odds += regression[name] * signs[name];
  return sigmoid(odds);
}
