import type { Offer } from "../../../domain/fixes/offers.ts";
import type { QuietRule } from "../../../domain/fixes/upkeep.ts";
import type { GuardOffer } from "../../../domain/lessons/guard-offers.ts";
import { shellWord } from "../../../ports/typed-steps.ts";
import type { Oko } from "../../use-cases/facade.ts";
import type { Page } from "../output/page.ts";
import { bold, dim, green, type Span } from "../output/style.ts";
import { count, day, number } from "../output/words.ts";
import { effectOf, unseen, whyNone, wouldHaveFired } from "./backtest-words.ts";
import { INDENT, lessonEvidence, unreadableSources } from "./lessons.ts";
import { proposalCard } from "./proposals.ts";

export type Offered = Awaited<ReturnType<Oko["fixes"]["list"]>>;
export type Adopted = Awaited<ReturnType<Oko["fixes"]["adopt"]>>;

/** The offer's guard, unless its backtest advises against it. */
export const advised = ({ guard }: Offer) => (guard?.backtest.advice === "none" ? undefined : guard?.guard);

function guardFields({ guard, backtest }: GuardOffer): [string, Span | undefined][] {
  if (backtest.advice === "none") return [["Guard", dim(`None. It ${whyNone(backtest)}.`)]];
  const [example] = backtest.examples;
  return [
    ["Guard", `${effectOf(guard)} ${wouldHaveFired(backtest)}`],
    ["", example && dim(`On ${day(example.at)}: ${example.evidence.split("\n")[0]}`)],
    ["", unseen(backtest.replayed) ? dim(unseen(backtest.replayed)) : undefined],
  ];
}

function whyEverywhere({ projects }: Offer["lesson"]): string {
  const origin = projects.length > 1 ? ` The lesson comes from ${projects.length} projects.` : "";
  return `Every project reads that file.${origin}`;
}

/** `files` is where the rule would go. */
export function fixFields(page: Page, { lesson, rule, guard }: Offer, files = rule?.into): Page {
  const into =
    files?.map((file) => page.path(file)).join(" and ") ?? "The project is not on this machine. Name a file.";
  const isOwn = rule?.places.some((place) => !place.project && `${place.files}` === `${files}`);
  const why = isOwn ? whyEverywhere(lesson) : undefined;
  const isBeyondGuards = !rule && lesson.written && !advised({ lesson, guard });
  const fields = [
    ["Rule", rule?.text] as const,
    ["Into", rule && into] as const,
    ["", why && dim(why)] as const,
    ...(guard ? guardFields(guard) : []),
    ["To do", isBeyondGuards ? `Reword your rule, for example: ${lesson.action}` : undefined] as const,
  ];
  return page.gap().fields(fields, INDENT.length);
}

export function brokenRule(page: Page, offer: GuardOffer): Page {
  const { file = "", line } = offer.written ?? {};
  page.gap().text(bold(`The agent breaks a rule of ${page.path(file)}:${line}`), { lead: INDENT });
  return page.quote(offer.guard.say, 3, INDENT.length).gap().fields(guardFields(offer), INDENT.length);
}

export function quietRule(page: Page, { rule, file, since, sessions }: QuietRule): Page {
  page.gap().text(bold(`A rule of ${page.path(file)} may no longer be needed`), { lead: INDENT });
  const quiet = `You have not had to say it since ${day(since)}, in ${count(sessions, "session")}.`;
  return page.quote(rule, 3, INDENT.length).text(`${quiet} That may be thanks to the rule.`, { lead: INDENT });
}

export function adoptedLines(page: Page, { rules, guard, answered }: Omit<Adopted, "id">): Page {
  const done = (text: string) => page.text(text, { lead: green(" ✓ ") });
  for (const { file, status, tokens } of rules) {
    const cost = `Oko's block there costs about ${count(tokens, "token")} a session.`;
    done(status === "ignored" ? `${page.path(file)} already says so.` : `The rule is in ${page.path(file)}. ${cost}`);
  }
  if (guard) done(`The guard ${guard.name} is added, and will ${guard.mode}.`);
  if (answered.length > 0) done(`${count(answered.length, "moment")} answered.`);
  return page;
}

export const isEmpty = ({ offers, broken, quiet, waiting }: Offered) =>
  [offers, broken, quiet, waiting.lessons, waiting.causes].every(({ length }) => length === 0);

export const NOTHING_TO_FIX = "There is nothing to fix. A lesson is something that you had to say in several sessions.";

const needsFile = ({ rule }: Offer) => rule !== undefined && !rule.into;

const adoptCommand = (offer: Offer) =>
  `fix ${shellWord(offer.lesson.id)} --adopt${needsFile(offer) ? " --into FILE" : ""}`;

function nextCommand(offers: readonly Offer[]): string {
  const top = offers.slice(0, 3);
  if (!top[0]) return "rules review";
  return top.some(needsFile) ? adoptCommand(top[0]) : `fix --adopt --top ${top.length}`;
}

/** For a pipe or a script, where no key can be pressed. */
export function offerList(page: Page, offered: Offered): void {
  const { offers, more, broken, quiet, waiting, blocks, unreadable } = offered;
  const command = (words: string) => page.line(INDENT, dim(page.command(words)));
  if (isEmpty(offered)) page.text(NOTHING_TO_FIX);
  for (const proposal of [...waiting.lessons, ...waiting.causes]) {
    proposalCard(page, proposal);
    command(`fix ${proposal.id} --accept`);
  }
  for (const [index, offer] of offers.entries()) {
    fixFields(lessonEvidence(page, offer.lesson, `${index + 1}.`), offer);
    command(adoptCommand(offer));
  }
  if (more > 0) page.gap().text(dim(`${number(more)} more; --top N shows them.`));
  for (const offer of broken) {
    brokenRule(page, offer);
    command(`guards draft --add ${shellWord(offer.guard.name)}`);
  }
  for (const rule of quiet) {
    quietRule(page, rule);
    command(`rules retire ${shellWord(rule.id)}`);
  }
  if (blocks.length > 0) page.gap();
  for (const { file, tokens } of blocks)
    page.text(dim(`Oko's block in ${page.path(file)} costs about ${count(tokens, "token")} a session.`));
  unreadableSources(page, unreadable);
  page.next(nextCommand(offers));
}
