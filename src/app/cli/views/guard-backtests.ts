import { groupBy } from "../../../domain/group-by.ts";
import type { Backtest, Firing } from "../../../domain/guards/backtest/backtest.ts";
import { shortId } from "../../../domain/ids.ts";
import type { GuardOffer } from "../../../domain/lessons/guard-offers.ts";
import { shellWord } from "../../../ports/typed-steps.ts";
import type { Page } from "../output/page.ts";
import { bold, dim, green } from "../output/style.ts";
import { count, when } from "../output/words.ts";
import { ADVICE, unseen, whyNone, wouldHaveFired } from "./backtest-words.ts";

function example(page: Page, { session_id, ordinal, at, evidence, complaint }: Firing): void {
  page
    .line("  ", dim(`${when(at)}  ${shortId(session_id)}, turn ${ordinal}`))
    .text(evidence, { lead: "    ", lines: 2 });
  if (complaint) page.quote(complaint, 2, 4);
}

export function backtestReport(page: Page, backtest: Backtest): Page {
  const { name, firings, lifted, examples, replayed, advice } = backtest;
  page.heading(`Guard ${name}`).text(wouldHaveFired(backtest), { lead: "  " });
  if (firings > 0) page.text(ADVICE[advice], { lead: "  " });
  if (lifted > 0) page.text(dim(`It stood aside ${count(lifted, "time")}, because you had asked.`), { lead: "  " });
  if (unseen(replayed)) page.text(dim(unseen(replayed)), { lead: "  " });
  for (const firing of examples) example(page.gap(), firing);
  return page;
}

/** `again` are the arguments that give these drafts. */
export function offerList(page: Page, { offers }: { offers: GuardOffer[] }, again: readonly string[]): void {
  const wasAskedFor = ({ backtest, written }: GuardOffer) => written && !written.file && backtest.firings === 0;
  const worthwhile = offers.filter((offer) => offer.added || offer.backtest.advice !== "none" || wasAskedFor(offer));
  if (offers.length === 0) page.text("No lesson or rule here is one that a guard can check.");
  for (const { guard, backtest, written, added } of worthwhile) {
    page
      .gap()
      .line(bold(guard.name), dim(`  ${guard.mode}`), green(added ? "  added" : ""))
      .quote(guard.say, 3);
    const file = written?.file && `${page.path(written.file)}:${written.line}`;
    if (file || guard.lesson) page.text(dim(`From ${file ?? guard.lesson}`), { lead: "  " });
    page.text(wouldHaveFired(backtest), { lead: "  " });
    if (unseen(backtest.replayed)) page.text(dim(unseen(backtest.replayed)), { lead: "  " });
    for (const firing of backtest.examples.slice(0, 1)) example(page, firing);
  }
  const others = offers.filter((offer) => !worthwhile.includes(offer));
  for (const [why, own] of groupBy(others, ({ backtest }) => whyNone(backtest)))
    page.gap().text(dim(`Not offered, since they ${why}: ${own.map(({ guard }) => guard.name).join(", ")}.`));
  const first = worthwhile.find(({ added }) => !added)?.guard.name;
  page.next(first ? ["guards", "draft", ...again, "--add", first].map(shellWord).join(" ") : "guards list");
}
