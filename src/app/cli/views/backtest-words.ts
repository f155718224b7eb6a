import type { Advice, Backtest, Coverage } from "../../../domain/guards/backtest/backtest.ts";
import type { Guard } from "../../../domain/guards/guard.ts";
import { projectName } from "../../../domain/sessions/paths.ts";
import { count, number } from "../output/words.ts";

/** "Would have fired 14 times in 9 sessions; you complained after 6." */
export function wouldHaveFired({ firings, sessions, corrected, replayed }: Omit<Backtest, "by_session">): string {
  if (replayed.sessions === 0) return "No indexed session is in its reach, so there was nothing to replay.";
  if (firings === 0) return `Would never have fired in ${count(replayed.sessions, "session")}.`;
  const complaints = corrected > 0 ? number(corrected) : "none";
  return `Would have fired ${count(firings, "time")} in ${count(sessions, "session")}; you complained after ${complaints}.`;
}

export const ADVICE: Record<Advice, string> = {
  block: "You minded most of these, so it can block.",
  warn: "You let most of these pass, so start with a warning.",
  none: "It would speak often where you were content. Narrow it, or do without.",
};

/** Why a guard whose advice is `none` is not offered. */
export const whyNone = ({ firings }: Pick<Backtest, "firings">) =>
  firings > 0 ? "would speak often where you were content" : "would never have fired";

/** What the backtest could not see, or "". */
export function unseen({ requests, from_digest, steps_left_out, unjudged, unplaced }: Coverage): string {
  const missing = steps_left_out > 0 ? `, and lacks ${count(steps_left_out, "step")}` : "";
  return [
    from_digest > 0 &&
      `The transcripts of ${number(from_digest)} of ${count(requests, "request")} are gone. Oko's digest of them has only the start of each edit${missing}.`,
    unjudged > 0 && `${count(unjudged, "more call")} could not be judged, for want of the branch or of those steps.`,
    unplaced > 0 && `It could not be tried on ${count(unplaced, "session")} whose edits lie in no known project.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function effectOf({ mode, on, before, project }: Guard): string {
  if (mode === "off") return "It is switched off.";
  const when = {
    command: "before a command that breaks the rule",
    edit: "at an edit that breaks the rule",
    stop: `when it ${before ? "goes on" : "finishes"} without having kept the rule`,
  };
  const where = project ? projectName(project) : "every project";
  return `${mode === "block" ? "Stops" : "Warns"} the agent ${when[on]}, in ${where}.`;
}
