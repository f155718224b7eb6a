import type { Command } from "commander";
import { Config, type Entry, type Key, keyOf } from "../../settings/settings.ts";
import type { Cli } from "../cli.ts";
import type { Page } from "../output/page.ts";
import { bold, dim, yellow } from "../output/style.ts";

function shown(value: unknown): string {
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) return value.join(", ");
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");
}

function entryView(page: Page, { key, value, source, variable, about }: Entry): void {
  page.gap().text(shown(value) || dim("not set"), { lead: bold(`${key}  `) });
  page.text(dim(`${about}. ${variable}`), { lead: "  " });
  if (source === "environment")
    page.text(yellow(`${variable} is set, and wins over the settings file.`), { lead: "  " });
}

export function register(program: Command, cli: Cli): void {
  const group = program.command("config").description("show and change settings");
  const entry = async (key: Key) => (await (await cli.get(Config)).entries([key]))[0] as Entry;
  const change = async (key: Key, value: unknown) => {
    await (await cli.get(Config)).set(key, value);
    await cli.print(await entry(key), (page, changed) => {
      entryView(page, changed);
      if (key === "exclude") page.gap().text("Sessions that are already indexed stay until you forget them.");
      page.next(key === "exclude" ? "sessions list" : "doctor");
    });
  };

  group
    .command("list")
    .description("show every setting")
    .action(async () => {
      const entries = await (await cli.get(Config)).entries();
      const values = Object.fromEntries(entries.map(({ key, value }) => [key, value ?? null]));
      await cli.print(values, (page) => {
        for (const each of entries) entryView(page, each);
        page.next("config set KEY VALUE");
      });
    });

  group
    .command("get <key>")
    .description("print one setting's value")
    .action(async (key: string) => cli.print(await entry(keyOf(key)), (page, { value }) => page.line(shown(value))));

  group
    .command("set <key> <value...>")
    .description("change a setting; a list takes several values")
    .action((key: string, words: string[]) => change(keyOf(key), words.length === 1 ? words[0] : words));

  group
    .command("unset <key>")
    .description("return a setting to its default")
    .action((key: string) => change(keyOf(key), undefined));
}
