import type { Step } from "../../../ports/history.ts";
import { resolved } from "../../sessions/paths.ts";
import { commandsIn, gitAction, type ShellCommand } from "../../shell/commands.ts";
import { folderAfter } from "../../shell/moves.ts";
import { programName } from "../../shell/wrappers.ts";
import { kindOfCheck } from "../../signals/checks.ts";

export type CommandHabit = "test" | "lint" | "typecheck" | "build" | "runner" | "trunk";

/** One piece of evidence for a habit. */
export interface Use {
  habit: CommandHabit;
  value: string;
  weight: number;
  /** Where a check ran. */
  folder?: string;
}

export const RUNNERS = /\b(?:pnpm|npm|yarn|bun|deno|uv|poetry|pipenv|pdm|conda|mamba|pixi|pip)\b/g;

const TRUNK = /^(?:(?:origin|upstream)\/)?(main|master|trunk|develop)(?:$|\.\.)/;
const CHECKS: [CommandHabit, RegExp][] = [
  ["typecheck", /\b(?:type-?check|check[:-]types|tsc|tsgo|mypy|pyright|svelte-check|cargo check)\b/],
  ["lint", /lint|\b(?:clippy|ruff|biome|flake8|rubocop|pre-commit)\b|^(?:p?npm|yarn|bun)(?: run)? check$/],
  ["build", /\b(?:build|compile)\b/],
];
/** Parsing a line costs far more than looking at it. */
const WORTH_PARSING = new RegExp(
  `cd |test|spec|lint|check|build|compile|tsc|mypy|pyright|clippy|git |${RUNNERS.source}`,
);
const NOT_THERE = /command not found|missing script|no such file|is not recognized|no rule to make/i;
/** A file, a test's name, a pattern, or an option that picks some of the tests. */
const OF_THE_DAY = /[^a-zA-Z\d:=.-]|\w\.[a-z]|^-(?:run|[ktgx]|-?(?:filter|grep|test)\S*)$/;
/** Such a run does not show that the command works for the whole project. */
const ONE_PACKAGE = /^-(?:[pFC]|-(?:package|project|dir|cwd|prefix|manifest-path|workspace=)\S*)$/;
/** They need servers or take minutes, so nobody wants them after every edit. */
const SLOW_SUITE = /e2e|integration|smoke|browser|playwright|cypress/;
const EVERYTHING =
  /^(?:\.\/\.\.\.|manage\.py|\.\/(?:gradlew|mvnw)|\.?venv\/bin\/\w+|(?:\.\/)?scripts\/(?!test_)[^\s/]+)$/;
const NOISE = /^-(?:v+|q|-verbose|-silent|-quiet|-?count=\d|-tb=\w+|-reporter=\w+|-no-color|-force)$/;
/** A run on a few files shows the tool, but says less than a whole run about how to call it. */
const PART_OF_A_RUN = 0.25;

/** What one session's steps show. An agent's shell stays in the folder that its last command went to. */
export function usesIn(steps: readonly Step[], home: string): Use[] {
  let folder = home;
  return steps.flatMap((step) => {
    if (step.type !== "ran" || !WORTH_PARSING.test(step.command) || NOT_THERE.test(step.output ?? "")) return [];
    return commandsIn(step.command).flatMap((command) => {
      const next = folderAfter(command);
      // Some shells start each call at home, and their agents go to the same folder again and again.
      if (!folder.endsWith(`/${resolved("", next)}`)) folder = resolved(folder, next);
      return [...runnerOf(command), ...trunkOf(command), ...checkIn(command).map((use) => ({ ...use, folder }))];
    });
  });
}

function runnerOf({ words: [program] }: ShellCommand): Use[] {
  const name = programName(program);
  return name.match(RUNNERS)?.[0] === name ? [{ habit: "runner", value: name, weight: 1 }] : [];
}

function trunkOf(command: ShellCommand): Use[] {
  const branches = gitAction(command).flatMap((word) => TRUNK.exec(word)?.[1] ?? []);
  return branches.map((value) => ({ habit: "trunk", value, weight: 1 }));
}

function checkIn({ words }: ShellCommand): Use[] {
  if (words.some((word) => ONE_PACKAGE.test(word))) return [];
  const cut = words.findIndex((word) => OF_THE_DAY.test(word) && !EVERYTHING.test(word));
  const kept = words.slice(0, cut < 0 ? undefined : cut).filter((word) => !NOISE.test(word));
  // An option whose value was cut off, such as a project's file, leaves a command that does not run.
  if (cut >= 0 && /^-+\w/.test(kept.at(-1) ?? "") && !words[cut]?.startsWith("-")) return [];
  // Without a package, Go looks only at the folder that it is in.
  const value = kept
    .join(" ")
    .replace(/ --$/, "")
    .replace(/^go (test|build|vet)$/, "$& ./...");
  const kind = kindOfCheck(value);
  const habit = kind === "test" ? kind : kind === "build" && CHECKS.find(([, pattern]) => pattern.test(value))?.[0];
  return habit && !SLOW_SUITE.test(value) ? [{ habit, value, weight: cut < 0 ? 1 : PART_OF_A_RUN }] : [];
}
