// The formula of the study that the weights come from, taken literally, on text alone. It is the baseline.
const STEERS =
  /^(?:no[,.\s!]|nope|not\s|don'?t|do not|stop|wait|actually|instead|revert|undo)|\b(?:wtf|dam)\b|you (?:forgot|missed|should)|please (?:don'?t|just)|fucking/i;
// The study gives no pattern for an approval.
const APPROVES = /^(?:yes|yep|ok|okay|good|great|nice|perfect|thanks|lgtm|looks good|go ahead|continue)\b/i;
const OATHS = /\b(?:wtf|fuck(?:ing|ed|s)?|shit(?:ty|s)?|damn(?:it)?|hell|ass(?:hole)?)\b/gi;
const EXASPERATED =
  /\b(?:brother|dude)\b|\byo[,\s]|what the|why (?:the|do you|would you)|how (?:the|did you|could you)/i;
const SHORTCUTS: [RegExp, number][] = [
  [/let me simplify|a simpler approach|to simplify this|simplified version/i, 4],
  [/^(?:done|fixed|complete|finished)|this should work now|i'?ve fixed|that should do it/i, 3],
  [/alternatively|instead we could|another approach would be|we could also/i, 4],
];

/** The score after each turn of one conversation. */
export function literalScores(turns: readonly { text: string; agent_before: string }[]): number[] {
  let [sum, run, approvals, steerings] = [0, 0, 0, 0];
  return turns.map(({ text }, index) => {
    run = STEERS.test(text) ? run + 1 : 0;
    const approves = run === 0 && APPROVES.test(text);
    steerings += Number(run > 0);
    approvals += Number(approves);
    sum += (run > 1 ? 3 : 2 * run) - 2 * Number(approves) + 2 * Number(EXASPERATED.test(text));
    sum += 4 * (text.match(OATHS)?.length ?? 0) + (text.match(/\b[A-Z]{2,}\b/g)?.length ?? 0);

    const shortcuts = turns
      .slice(Math.max(0, index - 2), index + 1)
      .flatMap(({ agent_before }) => SHORTCUTS.filter(([pattern]) => pattern.test(agent_before)))
      .reduce((total, [, weight]) => total + weight, 0);
    const ratio = approvals > 0 && steerings > 0 ? approvals / steerings : Number.POSITIVE_INFINITY;
    return Math.max(0, sum + shortcuts + (ratio < 1 ? 3 : Number(ratio < 2)));
  });
}
