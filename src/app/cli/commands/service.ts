import type { Command } from "commander";
import { Refusal } from "../../../ports/refusal.ts";
import { schedulerOf } from "../../service/scheduler.ts";
import type { Cli } from "../cli.ts";
import { servicePlan, serviceStatus } from "../views/service.ts";

export function register(program: Command, cli: Cli): void {
  const group = program
    .command("service")
    .description("have launchd, systemd or Task Scheduler fire the routines")
    .hook("preAction", () => {
      if (cli.flags.demo) throw new Refusal("usage", "The demo has no service. Leave out --demo.");
    });

  group
    .command("install")
    .description("run `oko routines tick` every minute, as this user")
    .option("--dry-run", "print the files and commands, and change nothing")
    .action(async ({ dryRun }: { dryRun?: boolean }) => {
      const { scheduler, withheld } = await schedulerOf(cli);
      const { scheduler: name, files, start } = scheduler.service;
      if (dryRun) await cli.print({ scheduler: name, files, commands: start, withheld }, servicePlan);
      else await cli.print({ ...(await scheduler.install()), withheld }, serviceStatus);
    });

  group
    .command("status")
    .description("say whether the service is installed and running")
    .action(async () => cli.print(await (await schedulerOf(cli)).scheduler.status(), serviceStatus));

  group
    .command("uninstall")
    .description("stop the service and remove its files; routines and receipts stay")
    .action(async () => cli.print(await (await schedulerOf(cli)).scheduler.uninstall(), serviceStatus));
}
