import type { Command } from "commander";
import { Readings, type ReadOptions, type ReadReport } from "../../../domain/readings/readings.ts";
import type { Cli } from "../cli.ts";
import { type FilterOptions, filterOf, wholeNumber, withFilters } from "../options.ts";
import { dim, yellow } from "../output/style.ts";
import { count, number } from "../output/words.ts";

/** Reads with progress, and first says so when the words are about to leave this process. */
export async function readTurns(cli: Cli, options: ReadOptions = {}): Promise<ReadReport> {
  return (await cli.get(Readings)).read({
    ...options,
    progress: cli.progress("Reading turns, newest first (safe to stop)"),
    announce(turns, { destination }) {
      if (destination) cli.warn(`Sending ${count(turns, "turn")} to ${destination}, with secrets masked.`);
    },
  });
}

export function registerRead(tasks: Command, cli: Cli): void {
  withFilters(tasks.command("read"))
    .description("have the model read each unread operator turn, newest first")
    .option("--again", "also read anew the turns that have a reading")
    .option("--limit <turns>", "read at most this many", wholeNumber(1))
    .action(async ({ again, limit, ...filter }: FilterOptions & { again?: boolean; limit?: number }) => {
      const report = await readTurns(cli, { again, limit, ...(await filterOf(cli, filter)) });
      await cli.print(report, (page, { model, read, frustrated, failed, failures, unread, frustration_moments }) => {
        const found = `${number(frustrated)} frustrated, ${count(frustration_moments, "new moment")}`;
        page.text(read + failed > 0 ? `${model} read ${count(read, "turn")}: ${found}.` : "No turns to read.");
        if (failed > 0) page.text(yellow(`It failed on ${count(failed, "turn")}:`));
        for (const failure of failures.slice(0, 3)) page.text(dim(failure), { lead: "  ", lines: 3 });
        if (unread > 0) page.text(`${count(unread, "turn")} still unread.`);
        page.next(unread > 0 ? "tasks read" : "frustration list --unexplained");
      });
    });
}
