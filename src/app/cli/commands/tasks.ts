import type { Command } from "commander";
import type { Cli } from "../cli.ts";
import { registerRead } from "./read.ts";

export function register(program: Command, cli: Cli): void {
  const tasks = program.command("tasks").description("read operator turns");
  registerRead(tasks, cli);
}
