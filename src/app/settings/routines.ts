import { resolve } from "node:path";
import * as z from "zod";
import type { Channel } from "../../ports/notifications.ts";
import { expandHome } from "../environment.ts";
import { choice, listOf, setting } from "./setting.ts";

const WORD = /"([^"]*)"|'([^']*)'|(\S+)/g;

/** A program and its arguments: a JSON list, or one line in which quotes hold a word together. No shell reads it. */
const commandLine = z.union([
  z
    .string()
    .regex(/^\s*[^\s[]/)
    .transform((line) => [...line.matchAll(WORD)].map(([, double, single, bare]) => double ?? single ?? bare ?? "")),
  listOf(z.string()),
]);

export const ROUTINE_SETTINGS = {
  channels: setting<Channel["name"][]>({
    about: "Where notifications may go: desktop, slack, or none",
    schema: listOf(choice(["desktop", "slack", "none"])).transform((names) => names.filter((name) => name !== "none")),
    fallback: ["desktop", "slack"],
  }),
  slack_token_file: setting<string | undefined>({
    about: "A file that holds the Slack bot token",
    schema: z.string().regex(/^(?!\s*xox[a-z][-.])./, "it takes the path of a file, not the token itself"),
    fallback: undefined,
    anchor: (path, environment) => path && resolve(expandHome(path, environment)),
  }),
  slack_channel: setting<string>({
    about: "The Slack channel that lessons go to, by name or id",
    schema: z.string().trim().min(1),
    fallback: "suggestions",
  }),
  slack_api_url: setting<string>({
    about: "The address of Slack's Web API",
    schema: z.url({ protocol: /^https?$/ }).regex(/^[^@]*$/, "it cannot hold a user name or password"),
    fallback: "https://slack.com/api/",
  }),
  digest_command: setting<string[]>({
    about: "Another program, with its arguments, that prints the digest which routines deliver",
    schema: commandLine,
    fallback: [],
    anchor: (words, environment) =>
      words.map((word) => (/^(~|\.\.?)[\\/]/.test(word) ? resolve(expandHome(word, environment)) : word)),
  }),
};
