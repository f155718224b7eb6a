import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { Intake } from "../../../domain/intake/intake.ts";
import { type MomentFilter, Moments } from "../../../domain/moments/moments.ts";
import { Scanner } from "../../../domain/moments/scanner.ts";
import { Refusal } from "../../../ports/refusal.ts";
import type { Cli } from "../cli.ts";
import { findOrSync } from "../find-session.ts";
import { filterOf, wholeNumber, withFilters } from "../options.ts";
import { count } from "../output/words.ts";
import { momentCards, momentInContext, momentList } from "../views/moments.ts";
import { syncProblems } from "../views/sync.ts";
import { registerDismissals, registerTriage } from "./triage.ts";

export function register(program: Command, cli: Cli): void {
  const group = program.command("frustration").description("the moments you lost patience, their causes and answers");

  withFilters(group.command("list"))
    .description("list moments, newest first")
    .option("--open", "only those not answered")
    .option("--unexplained", "only those with no cause named")
    .option("--session <id>", "only those of this session")
    .option("--limit <moments>", "at most this many", wholeNumber(1))
    .action(async (options: MomentFilter) => {
      const filter = { ...options, ...(await filterOf(cli, options)) };
      await cli.print(await (await cli.get(Moments)).list(filter), momentList);
    });

  group
    .command("show <id>")
    .description("show a moment, the turns before it and what the agent did in them")
    .action(async (id: string) => cli.print(await (await cli.get(Moments)).show(id), momentInContext));

  group
    .command("scan <session-or-path>")
    .description("record the moments of one session")
    .action(async (target: string) =>
      cli.print(await scan(cli, target), (page, report) => {
        page.text(`Found ${count(report.moments.length, "moment")}, ${report.frustration_moments} of them new.`);
        momentCards(page, report.moments);
        syncProblems(page, report);
        page.next("frustration list --unexplained");
      }),
    );

  registerTriage(group, cli);
  registerDismissals(group, cli);
}

/** A session whose transcript the agent has deleted is scanned from the catalogue. */
async function scan(cli: Cli, target: string) {
  const intake = await cli.get(Intake);
  const isPath = existsSync(target) || /[\\/]/.test(target);
  const { session, recorded = 0 } = isPath ? {} : await findOrSync(cli, target);
  const paths = session ? [session.transcript].filter(existsSync) : [resolve(target)];
  const { session_ids, ...report } = await intake.syncOnly(paths, true);
  const [problem] = report.frustration_unreadable;
  if (problem && session_ids.length === 0)
    throw new Refusal("unreadable", `Cannot read ${problem.path}: ${problem.cause}.`);

  const ids = session ? [session.session_id] : session_ids;
  const found = recorded + report.frustration_moments + (await (await cli.get(Scanner)).scan(ids));
  const moments = (await (await cli.get(Moments)).list()).moments.filter(({ session_id }) => ids.includes(session_id));
  return { ...report, session_id: ids[0], frustration_moments: Math.min(found, moments.length), moments };
}
