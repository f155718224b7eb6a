import type { Offer } from "../../../domain/fixes/offers.ts";
import type { QuietRule } from "../../../domain/fixes/upkeep.ts";
import type { GuardOffer } from "../../../domain/lessons/guard-offers.ts";
import { Refusal } from "../../../ports/refusal.ts";
import type { Cli } from "../cli.ts";
import { askKey, askLine } from "../keyboard.ts";
import type { Page } from "../output/page.ts";
import { count } from "../output/words.ts";
import { installedView } from "../views/hooks.ts";
import { INDENT, lessonEvidence } from "../views/lessons.ts";
import {
  adoptedLines,
  advised,
  brokenRule,
  fixFields,
  isEmpty,
  type Offered,
  offerList,
  quietRule,
} from "../views/offers.ts";
import { isCause, type Proposal, proposalCard } from "../views/proposals.ts";

type Outcome = "guarded" | "adopted" | "passed" | "quit";

export const NO_HOOKS = "A guard runs in the agent's hooks, and Oko's hooks are not installed.";

export const hooksAreMissing = async ({ oko }: Cli) => !(await oko.hooks.status()).hooks.some((each) => each.installed);

const show = (cli: Cli, view: (page: Page) => void) => cli.print(undefined, (page) => view(page.line()));

/** One key for each proposal of an agent, each lesson, each written rule that the agent breaks, and each rule that could be retired. */
export async function walk(cli: Cli, offered: Offered): Promise<void> {
  if (isEmpty(offered)) return cli.print(offered, offerList);
  const { lessons, causes } = offered.waiting;
  const taken = new Set<string>();
  const steps: (() => Promise<Outcome>)[] = [
    ...[...lessons, ...causes].map((proposal) => () => askProposal(cli, proposal, taken)),
    ...offered.offers.map(
      (offer, index) => async () => (taken.has(offer.lesson.id) ? "passed" : askLesson(cli, offer, `${index + 1}.`)),
    ),
    ...offered.broken.map((offer) => () => askBroken(cli, offer)),
    ...offered.quiet.map((rule) => () => askQuiet(cli, rule)),
  ];
  const outcomes: Outcome[] = [];
  for (const step of steps) if (!outcomes.includes("quit")) outcomes.push(await step());

  if (outcomes.includes("guarded") && (await hooksAreMissing(cli))) {
    await show(cli, (page) => page.text(NO_HOOKS));
    if ((await askKey(cli, { y: "install them", n: "not now" })) !== "y")
      return cli.print(undefined, (page) => page.line().next("setup"));
    return cli.print(await cli.oko.hooks.install(), installedView);
  }
  const fixed = outcomes.some((outcome) => outcome === "guarded" || outcome === "adopted");
  await show(cli, (page) => {
    if (fixed) page.text("Sessions that start from now on will tell whether it holds.");
    page.next(fixed ? "rules review" : "rules digest");
  });
}

/** An accepted lesson goes straight on to its rule and its guard's backtest. Its ids are added to `taken`. */
async function askProposal(cli: Cli, proposal: Proposal, taken: Set<string>): Promise<Outcome> {
  const { id } = proposal;
  await show(cli, (page) => proposalCard(page, proposal));
  const key = await askKey(cli, { a: "accept", s: "skip", x: "decline", q: "quit" });
  if (key === "x") await cli.oko.proposals.decline({ id });
  if (key !== "a") return key === undefined || key === "q" ? "quit" : "passed";
  await cli.oko.proposals.accept({ id });
  if (isCause(proposal)) return "passed";
  const { lesson } = proposal;
  for (const each of [lesson.id, ...(lesson.merged ?? [])]) taken.add(each);
  const [offer] = (await cli.oko.fixes.list({ ids: [lesson.id] })).offers;
  return offer ? askLesson(cli, offer, "") : "passed";
}

async function askLesson(cli: Cli, first: Offer, label: string): Promise<Outcome> {
  const { id, sources, answered } = first.lesson;
  const moments = sources.filter(({ moment }) => moment).length - answered;
  let [offer, into] = [first, first.rule?.into];
  await show(cli, (page) => fixFields(lessonEvidence(page, offer.lesson, label), offer));
  for (;;) {
    const { rule } = offer;
    const guard = advised(offer);
    const isReady = rule ? into !== undefined : guard !== undefined;
    const key = await askKey(cli, {
      a: isReady && (rule && guard ? "adopt both" : "adopt"),
      m: isReady && moments > 0 && `adopt, and answer ${count(moments, "moment")}`,
      r: into && guard && "only the rule",
      g: rule && guard && "only the guard",
      e: rule && "edit",
      f: rule && (into ? "other file" : "name a file"),
      s: "skip",
      x: "never",
      q: "quit",
    });
    if (key === undefined || key === "q") return "quit";
    if (key === "s") return "passed";
    if (key === "e" && rule)
      offer = { ...offer, rule: { ...rule, text: (await askLine(INDENT, rule.text)) ?? rule.text } };
    if (key === "f" && rule) {
      const other = rule.places.find(({ files }) => `${files}` !== `${into}`)?.files[0];
      const typed = await askLine(`${INDENT}File: `, other ?? "");
      into = typed ? [typed] : into;
    }
    if (key === "e" || key === "f") {
      await show(cli, (page) => fixFields(page, offer, into));
      continue;
    }
    try {
      if (key === "x") return await reject(cli, offer);
      const text = rule?.text === first.rule?.text ? undefined : rule?.text;
      const chosen = key === "r" || !guard ? undefined : { ...guard, say: text ?? guard.say };
      const request = { id, into: key === "g" ? [] : (into ?? []), text, guard: chosen, answer: key === "m" };
      await cli.print(await cli.oko.fixes.adopt(request), adoptedLines);
      return chosen ? "guarded" : "adopted";
    } catch (error) {
      // Another file or other words may do, so the question stands.
      if (!(error instanceof Refusal)) throw error;
      cli.warn(INDENT + error.message);
    }
  }
}

/** A lesson whose rule is in place can only decline its guard. */
async function reject(cli: Cli, { lesson, rule, guard }: Offer): Promise<Outcome> {
  if (!rule && guard) return decline(cli, guard);
  await cli.oko.rules.reject({ id: lesson.id });
  return "passed";
}

/** A guard that is kept switched off is not offered again. */
async function decline(cli: Cli, { guard }: GuardOffer): Promise<Outcome> {
  await cli.oko.guards.add({ guard: { ...guard, mode: "off" } });
  return "passed";
}

async function askBroken(cli: Cli, offer: GuardOffer): Promise<Outcome> {
  await show(cli, (page) => brokenRule(page, offer));
  const key = await askKey(cli, { a: "add the guard", s: "skip", x: "never", q: "quit" });
  if (key === "x") return decline(cli, offer);
  if (key !== "a") return key === "s" ? "passed" : "quit";
  await cli.print({ rules: [], guard: await cli.oko.guards.add({ guard: offer.guard }), answered: [] }, adoptedLines);
  return "guarded";
}

async function askQuiet(cli: Cli, rule: QuietRule): Promise<Outcome> {
  await show(cli, (page) => quietRule(page, rule));
  const key = await askKey(cli, { x: "retire it", s: "keep it", q: "quit" });
  if (key === "x") await cli.oko.rules.retire({ id: rule.id });
  return key === undefined || key === "q" ? "quit" : "passed";
}
