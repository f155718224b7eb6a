import { shortId } from "../../../domain/ids.ts";
import type { Unreadable } from "../../../domain/lessons/lesson.ts";
import type { Reviewed } from "../../../domain/lessons/review/review.ts";
import type { Period } from "../../../domain/lessons/review/verdict.ts";
import type { View } from "../cli.ts";
import type { Page } from "../output/page.ts";
import { bold, dim, green, red, yellow } from "../output/style.ts";
import { count, percent, when } from "../output/words.ts";
import { unreadableSources } from "./lessons.ts";

const LIKES_SHOWN = 5;
const STYLES = { "came-back": red, held: green, "too-little-evidence": yellow };
const LIKE_BY = { defect: "same defect", cause: "same cause", signal: "same agent signal", words: "like words" };

function periodLine({ moments, turns, sessions, rate }: Period): string {
  return `${moments} in ${count(turns, "read turn")}${rate === null ? "" : ` (${percent(rate)})`}, ${count(sessions, "session")}`;
}

function card(page: Page, review: Reviewed): void {
  const { id, kind, at, revision, cause, file, rule, like_moments, unexplained } = review;
  const likes = like_moments
    .slice(-LIKES_SHOWN)
    .map(
      ({ moment, session_id, ordinal, by }) =>
        `${moment ? `moment ${shortId(moment)}` : `session ${shortId(session_id)} turn ${ordinal}`}, ${LIKE_BY[by]}`,
    );
  page.gap().text(bold(id), { lead: "  " }).text(STYLES[review.verdict](review.summary), { lead: "  " });
  page.fields([
    ["Cause", cause],
    ["Rule", kind === "rule" ? (rule ?? yellow("no longer in its file")) : undefined],
    [kind === "rule" ? "Adopted" : "Answered", `${when(at)} in ${file ? page.path(file) : revision}`],
    ["Before", periodLine(review.before)],
    ["After", periodLine(review.after)],
    ["Like it", likes.join("\n") || undefined],
    [
      "Unsure",
      unexplained > 0 ? `${count(unexplained, "later moment")} with no cause named could be it too` : undefined,
    ],
    ["Consider", review.suggestion && dim(review.suggestion)],
  ]);
}

export const reviewView: View<{ reviews: Reviewed[]; unreadable: Unreadable[] }> = (page, { reviews, unreadable }) => {
  if (reviews.length === 0)
    page.text("Nothing to review yet. Answer a moment or adopt a rule, and later sessions will tell whether it held.");
  else page.line(bold("Did it hold? Only sessions started after a fix count."));
  for (const review of reviews) card(page, review);
  unreadableSources(page, unreadable);
  const inspect = reviews[0]?.like_moments.at(-1);
  const show = inspect?.moment ? `frustration show ${shortId(inspect.moment)}` : inspect?.inspect.replace(/^oko /, "");
  page.next(show ?? "rules digest");
};

export function cameBackLines(page: Page, reviews: readonly Reviewed[]): void {
  if (reviews.length > 0) page.gap();
  for (const { cause, revision, after } of reviews) {
    page.text(red(`An answered cause came back ${count(after.moments, "time")} since ${revision}: ${cause}`), {
      lines: 3,
    });
  }
}
