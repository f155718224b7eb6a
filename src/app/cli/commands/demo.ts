import type { Command } from "commander";
import { installDemo } from "../../demo/install.ts";
import type { Cli } from "../cli.ts";
import { overview } from "./overview.ts";

export function register(program: Command, cli: Cli): void {
  program
    .command("demo")
    .description("see the overview on sample sessions, in a home of their own")
    .action(async () => {
      installDemo(cli.environment.home, Date.now());
      await overview(cli);
    });
}
