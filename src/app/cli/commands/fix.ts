import { type Command, Option } from "commander";
import type { Offer } from "../../../domain/fixes/offers.ts";
import { noPlace } from "../../../domain/lessons/adoption.ts";
import { Refusal } from "../../../ports/refusal.ts";
import type { TypedFilter } from "../../use-cases/shared/filter.ts";
import type { Cli } from "../cli.ts";
import { canAsk } from "../keyboard.ts";
import { collect, wholeNumber, withFilters } from "../options.ts";
import { bold } from "../output/style.ts";
import { type Adopted, adoptedLines, advised, NOTHING_TO_FIX, offerList } from "../views/offers.ts";
import { hooksAreMissing, NO_HOOKS, walk } from "./fix-walk.ts";

interface Choices {
  into?: string[];
  text?: string;
  rule: boolean;
  guard?: "warn" | "block" | "none";
  answer?: boolean;
}

type Options = TypedFilter &
  Choices & { top?: number; adopt?: boolean; reject?: boolean; accept?: boolean; decline?: boolean };

export function register(program: Command, cli: Cli): void {
  withFilters(program.command("fix [ids...]"))
    .description("go through what your agent keeps doing, and adopt a rule or a guard for each")
    .option("--top <n>", "this many lessons, the most worth fixing first", wholeNumber(1))
    .option("--adopt", "adopt the lessons that are named, or the --top ones, without asking")
    .addOption(new Option("--reject", "never propose the lessons that are named again").conflicts("adopt"))
    .addOption(new Option("--accept", "accept the proposals of an agent that are named").conflicts(["adopt", "reject"]))
    .addOption(new Option("--decline", "drop the proposals that are named").conflicts(["adopt", "reject", "accept"]))
    .option("--into <file>", "with --adopt: this rule file; may be repeated", collect)
    .option("--text <rule>", "with --adopt: your own wording")
    .option("--no-rule", "with --adopt: only the guard")
    .addOption(new Option("--guard <mode>", "with --adopt: the guard's mode").choices(["warn", "block", "none"]))
    .option("--answer", "with --adopt: also name the cause of the lesson's moments, and answer them")
    .action((ids: string[], options: Options) => fix(cli, ids, options));
}

async function fix(cli: Cli, ids: string[], options: Options): Promise<void> {
  const { adopt, reject, accept, decline, top, into, text, rule, guard, answer, ...filter } = options;
  if (!adopt && (into || text || !rule || guard || answer)) throw new Refusal("usage", "That option needs --adopt.");
  if ((reject || (adopt && !top)) && ids.length === 0)
    throw new Refusal("usage", `Name the lessons${adopt ? ", or give --top N" : ""}. "oko fix" lists them.`);
  if (text && (ids.length || top) !== 1) throw new Refusal("usage", "--text words one rule, so name one lesson.");

  if (accept || decline) return settle(cli, ids, accept ? "accept" : "decline");
  if (reject) {
    const rejected = [];
    for (const id of ids) rejected.push(await cli.oko.rules.reject({ id }));
    return cli.print({ rejected }, (page) => page.text("They will not be proposed again.").next("fix"));
  }
  const offered = await cli.oko.fixes.list({ ids, top, ...filter });
  if (adopt) return adoptAll(cli, offered.offers, options);
  return canAsk(cli) ? walk(cli, offered) : cli.print(offered, offerList);
}

async function settle(cli: Cli, ids: readonly string[], choice: "accept" | "decline"): Promise<void> {
  if (ids.length === 0) throw new Refusal("usage", "Name the proposals.", { next: { action: "list", of: "proposal" } });
  const settled = [];
  for (const id of ids) settled.push(await cli.oko.proposals[choice]({ id }));
  const said = choice === "accept" ? "Accepted. No rule or guard is in place until you adopt it." : "Declined.";
  await cli.print({ settled }, (page) => page.text(said).next("fix"));
}

async function adoptAll(cli: Cli, offers: readonly Offer[], choices: Choices): Promise<void> {
  const requests = offers.map((offer) => requestFor(offer, choices));
  const adopted: Adopted[] = [];
  for (const request of requests) adopted.push(await cli.oko.fixes.adopt(request));
  const hooks_missing = adopted.some(({ guard }) => guard) && (await hooksAreMissing(cli));

  await cli.print({ adopted, hooks_missing }, (page) => {
    if (offers.length === 0) page.text(NOTHING_TO_FIX);
    for (const [index, each] of adopted.entries()) {
      page.gap().text(bold(offers[index]?.lesson.title ?? each.id));
      if (each.rules.length === 0 && !each.guard)
        page.text("Nothing was adopted: a file holds its rule, and no guard would help.");
      adoptedLines(page, each);
    }
    if (hooks_missing) page.gap().text(NO_HOOKS);
    page.next(hooks_missing ? "setup" : "rules review");
  });
}

function requestFor(offer: Offer, { into, text, rule, guard: mode, answer }: Choices) {
  const wantsRule = rule && (offer.rule || into || text);
  const guard = mode === "none" ? undefined : mode && offer.guard ? { ...offer.guard.guard, mode } : advised(offer);
  return {
    id: offer.lesson.id,
    into: wantsRule ? (into ?? offer.rule?.into ?? noPlace()) : [],
    text,
    guard: guard && { ...guard, say: text ?? guard.say },
    answer,
  };
}
