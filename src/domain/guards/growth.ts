import { isCode } from "../signals/paths.ts";
import { anyOf } from "../text/phrases.ts";
import type { Write } from "./acts.ts";

const LONGEST_LINE = 300;

/** A line that gives users something to call or set: a flag, a subcommand, an environment variable, a setting or a route. */
const OPTION = anyOf([
  /\b(?:add_argument|add_parser|addOption|addCommand|registerCommand)\(|\.(?:option|command|argument)\((?:['"`]|$)/,
  /@\w{1,40}\.(?:command|group|route)\b|#\[(?:arg|clap|command)\(|cobra\.Command\{|\b(?:Flags\(\)|flag)\.[A-Z]\w{1,20}\([&"]/,
  /\bprocess\.env\.[A-Z]|\bos\.(?:Getenv|LookupEnv|getenv|environ)\b|\benv::var\(|GetEnvironmentVariable\(/,
  /\b(?:toml|yaml|mapstructure):"/,
  /\b(?:app|router|mux|api)\.(?:get|post|put|patch|delete|route|handle(?:func)?)\(['"`]\//,
  /^export (?:async function|const) (?:GET|POST|PUT|PATCH|DELETE)\b/,
]);
const COMMENT = /^(?:\/\/|\/\*.*\*\/$|\/\*\*?$|\*(?: |\/$|$)|#(?: |$))/;

const linesOf = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);
const gained = ({ before, after }: Write, counts: (line: string) => boolean) =>
  linesOf(after).filter(counts).length - linesOf(before).filter(counts).length;

/** Less those that it removes. */
export const linesGained = (write: Write) => gained(write, () => true);

export const optionsGained = (write: Write) => gained(write, (line) => OPTION.test(line.slice(0, LONGEST_LINE)));

/** It changes comments in source code, and nothing that runs. */
export function onlyComments({ path, before, after, whole }: Write): boolean {
  if (whole || before === "" || after === "" || before === after || !isCode(path)) return false;
  const code = (text: string) => text.split("\n").filter((line) => !COMMENT.test(line.trim()));
  return code(before).join("\n") === code(after).join("\n");
}
