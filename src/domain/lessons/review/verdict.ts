import { counted } from "../lesson.ts";

export interface Period {
  sessions: number;
  /** Operator turns that have been read: an unread one cannot show frustration. */
  turns: number;
  moments: number;
  /** Like moments per turn, or null with no turns. */
  rate: number | null;
}

export type Verdict = "came-back" | "held" | "too-little-evidence";

export interface Finding {
  verdict: Verdict;
  summary: string;
  /** How many more turns without a like moment would show that it held. */
  turns_needed?: number;
}

const CHANCE = 0.05;
const FEWEST_SESSIONS = 3;

/**
 * Had nothing changed, each of the k moments would fall before the fix with probability before ÷ (before + after).
 * These are the quiet turns after which all k falling there is a chance of one in twenty.
 */
const quietTurnsNeeded = ({ turns, moments }: Period) => Math.ceil(turns * (CHANCE ** (-1 / moments) - 1) - 1e-9);

export function findingOf(before: Period, after: Period): Finding {
  const since = `${counted(after.sessions, "session")} started since`;
  if (after.moments > 0) {
    return { verdict: "came-back", summary: `It came back ${counted(after.moments, "time")} in the ${since}.` };
  }
  const unsure = (why: string) =>
    ({ verdict: "too-little-evidence", summary: `Too little evidence: ${why}.` }) as const;
  if (after.sessions === 0) return unsure("no session has started since");
  if (before.turns === 0 || before.moments === 0)
    return unsure(`not seen in the ${since}, but there is no rate from before to compare with`);

  const quiet = `not seen in ${counted(after.turns, "turn")} of ${since}`;
  const turns_needed = quietTurnsNeeded(before) - after.turns;
  if (turns_needed > 0)
    return { ...unsure(`${quiet}, which could be chance. About ${turns_needed} more would tell`), turns_needed };
  if (after.sessions < FEWEST_SESSIONS) return unsure(`${quiet}, and it takes ${FEWEST_SESSIONS} sessions to tell`);
  return { verdict: "held", summary: `It held: ${quiet}.` };
}
