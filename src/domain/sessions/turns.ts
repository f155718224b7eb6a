import type { Exchange, Turn } from "../../ports/history.ts";

export const isTurn = (exchange: Exchange): exchange is Turn => exchange.ordinal !== undefined;

/** Gives each operator turn its ordinal. A lone tentative turn was a script's, and a copy counts elsewhere. */
export function numbered<T extends Exchange>(exchanges: readonly T[]): T[] {
  const spoken = exchanges.filter(({ voice }) => voice !== "machine").length;
  let count = 0;
  return exchanges.map((exchange) => {
    const counts = !exchange.copy && (exchange.voice === "operator" || (exchange.voice === "tentative" && spoken > 1));
    return { ...exchange, ordinal: counts ? ++count : undefined };
  });
}

/** The exchanges from each operator turn up to the next, by that turn's ordinal; 0 holds those before the first. */
export function byTurn(exchanges: readonly Exchange[]): Exchange[][] {
  const rounds: Exchange[][] = [[]];
  for (const exchange of exchanges) {
    if (isTurn(exchange)) rounds.push([]);
    if (!exchange.copy) rounds.at(-1)?.push(exchange);
  }
  return rounds;
}
