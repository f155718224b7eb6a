import { type Command, Option } from "commander";
import { Intake } from "../../../domain/intake/intake.ts";
import { Inventory } from "../../../domain/oversight/inventory.ts";
import { Oversight } from "../../../domain/oversight/oversight.ts";
import { ROLES, type Role } from "../../../domain/oversight/register.ts";
import type { Cli } from "../cli.ts";
import { type FilterOptions, filterOf, withFilters } from "../options.ts";
import { agentList, readingList, roleRecord, workerState } from "../views/oversight.ts";

export function registerOversight(sessions: Command, cli: Cli, prefixes: () => Promise<(id: string) => string>): void {
  const oversight = () => cli.get(Oversight);

  /** These commands are about sessions that are running, so the catalogue must not lag behind. */
  const catchUp = async () => {
    const { frustration_unreadable } = await (await cli.get(Intake)).sync([], cli.progress("Indexing transcripts"));
    for (const { path, cause } of frustration_unreadable.slice(0, 3)) cli.warn(`Cannot read ${path} (${cause}).`);
  };

  withFilters(sessions.command("agents"))
    .description("list the sessions that are running or were active here in the last day, with their roles")
    .action(async (options: FilterOptions) => {
      const filter = await filterOf(cli, options);
      await catchUp();
      const [agents, prefix] = [await (await cli.get(Inventory)).agents(filter), await prefixes()];
      await cli.print({ agents }, (page) => agentList(page, agents, prefix));
    });

  sessions
    .command("role <id>")
    .description("record that a session is a supervisor or a worker")
    .addOption(new Option("--role <role>", "its role").choices(ROLES).makeOptionMandatory())
    .option("--supervisor <id>", "the session that supervises it")
    .action(async (id: string, { role, supervisor }: Pick<Role, "role" | "supervisor">) => {
      await catchUp();
      const [recorded, prefix] = [await (await oversight()).role(id, role, supervisor), await prefixes()];
      await cli.print(recorded, (page) => roleRecord(page, recorded, prefix));
    });

  sessions
    .command("read <id>")
    .description("print a worker's latest state, and keep that its supervisor has read it")
    .requiredOption("--as <supervisor>", "the session that reads")
    .action(async (id: string, options: { as: string }) => {
      await catchUp();
      await cli.print(await (await oversight()).read(id, options.as), workerState);
    });

  withFilters(sessions.command("oversight"))
    .description("list when each supervisor last read each worker")
    .action(async (options: FilterOptions) => {
      const [readings, prefix] = [await (await oversight()).readings(await filterOf(cli, options)), await prefixes()];
      await cli.print({ readings }, (page) => readingList(page, readings, prefix));
    });
}
