import { existsSync } from "node:fs";
import type { Command } from "commander";
import { Intake } from "../../../domain/intake/intake.ts";
import { Hindsight } from "../../../domain/risk/hindsight.ts";
import { Risks } from "../../../domain/risk/risks.ts";
import type { Cli } from "../cli.ts";
import { findOrSync } from "../find-session.ts";
import { type FilterOptions, filterOf, withFilters } from "../options.ts";
import { autopsyList, autopsyReport } from "../views/autopsy.ts";
import { backtestReport } from "../views/backtest.ts";
import { riskReport } from "../views/risk.ts";
import { sessionPrefix } from "./sessions.ts";

export function register(program: Command, cli: Cli): void {
  const risk = program
    .command("risk")
    .description("how close a session is to your losing patience, and why")
    .argument("<session>", "its id, or the start of it")
    .action(async (id: string) => {
      const report = await (await cli.get(Risks)).assess(await caughtUp(cli, id));
      const prefix = await sessionPrefix(cli);
      await cli.print(report, (page) => riskReport(page, report, prefix(report.session_id)));
    });

  withFilters(risk.command("backtest"))
    .description("how well each signal foresaw your own moments")
    .action(async (options: FilterOptions) => {
      const hindsight = await cli.get(Hindsight);
      await cli.print(
        await hindsight.backtest(await filterOf(cli, options), cli.progress("Scoring sessions")),
        backtestReport,
      );
    });

  withFilters(program.command("autopsy [session]"))
    .description("list the sessions that went wrong, or trace how one did")
    .action(async (id: string | undefined, options: FilterOptions) => {
      const hindsight = await cli.get(Hindsight);
      const prefix = await sessionPrefix(cli);
      if (id !== undefined) {
        const autopsy = await hindsight.autopsy(await caughtUp(cli, id));
        return cli.print(autopsy, (page) => autopsyReport(page, autopsy, prefix(autopsy.session_id)));
      }
      const sessions = await hindsight.warranted(await filterOf(cli, options), cli.progress("Scoring sessions"));
      await cli.print({ sessions }, (page) => autopsyList(page, sessions, prefix));
    });

  program
    .command("handoff <session>")
    .description("print a brief to paste into a fresh session")
    .action(async (id: string) => {
      const handoff = await (await cli.get(Risks)).handoff(await caughtUp(cli, id));
      const prefix = await sessionPrefix(cli);
      // It is to be pasted, so no line is wrapped and the last one is addressed to its reader too.
      await cli.print(handoff, (page) => {
        for (const line of handoff.brief.split(/\r?\n/)) page.line(line);
        page.gap().line(`Only if you need the whole conversation: oko sessions show ${prefix(handoff.session_id)}`);
      });
    });
}

/** These commands are asked about sessions that are still running, so what the transcript has gained is indexed first. */
async function caughtUp(cli: Cli, id: string): Promise<string> {
  const { session_id, transcript } = (await findOrSync(cli, id)).session;
  if (existsSync(transcript)) await (await cli.get(Intake)).syncOnly([transcript]);
  return session_id;
}
