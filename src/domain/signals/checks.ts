import type { CommandEvent } from "../../ports/events.ts";
import { shellWord } from "../../ports/typed-steps.ts";
import { type ShellCommand, toolsIn } from "../shell/commands.ts";
import { inlineScript, rewritesFiles } from "../shell/inline-scripts.ts";
import { onlyLooks } from "../shell/reads.ts";
import { clip } from "../text/text.ts";
import { type FailedTests, failedTestsIn } from "./failed-tests.ts";
import { type CommandResult, checkedNothing, plainEnd, resultOf, testsPassed } from "./failures.ts";
import { fileName, isCode, isTest } from "./paths.ts";

/** `run` is trying the program out: it shows that the code works, but is no check that a project is known to have. */
export type CheckKind = "test" | "build" | "run";

export interface Check extends CommandResult {
  kind: CheckKind;
  /** Without the edits, filters and commits that shared its line, so that it is safe to run again. */
  alone: string;
  failedTests?: FailedTests;
  /** Tests that shared its line passed. */
  testsPassed?: boolean;
}

const TASK_RUNNER = "(?:npm|pnpm|yarn|bun|deno|turbo|nx|lerna|make|just|task|rake|mise|hatch|tox|composer|mix|ng)";
const JVM = "(?:mvnw?|gradlew?|sbt|ant|bazel)(?:\\.bat|\\.cmd)?";
const ARGUMENTS = "(?: \\S+){0,6}? ";
const start = (...patterns: string[]) => new RegExp(`^(?:${patterns.join("|")})(?![\\w.-])`);

const KINDS: [CheckKind, RegExp][] = [
  [
    "test",
    start(
      "jest|vitest|mocha|ava|tap|jasmine|karma|pytest|py\\.test|unittest|nose2|tox|nox|rspec|cucumber|phpunit|pest",
      "ctest|bats|gotestsum|ginkgo|cypress run|npm t|(?:py\\S* )?manage\\.py test|(?:node|tsx)(?: \\S+){0,4}? --test",
      "(?:go|cargo|dotnet|swift|flutter|dart|zig|rails|playwright|artisan|react-scripts)(?: \\+\\S+)? (?:nex)?test",
      `${TASK_RUNNER}${ARGUMENTS}(?:[\\w-]+:)?(?:tests?|spec|e2e|coverage|jest|vitest|mocha)(?:[:_-]\\S+)?`,
      `(?:${JVM}|xcodebuild)${ARGUMENTS}(?:\\S*[tT]est|verify|check)`,
    ),
  ],
  [
    "build",
    start(
      "(?:vue-)?tsc|tsgo|eslint|oxlint|biome (?:check|lint|ci)|svelte-check|webpack|esbuild|rollup|node (?:--check|-c)",
      "mypy|(?:based)?pyright|(?:ruff|ty) check|flake8|pylint|py_compile|compileall|pre-commit run|shellcheck",
      "golangci-lint|staticcheck|rustc|javac|kotlinc|rubocop|standardrb|srb tc|ruby -w?c|php -l|phpstan|(?:ba)?sh -n",
      `gcc|g\\+\\+|clang(?:\\+\\+)?|cmake --build|ninja|xcodebuild|msbuild|make(?: -\\S+)*$|${JVM}`,
      "(?:go|cargo|dotnet|swift|flutter|dart|zig|vite|next|nuxt|astro|docker|docker[ -]compose)(?: \\+\\S+)? " +
        "(?:build|check|vet|clippy|analyze|lint)",
      `${TASK_RUNNER}${ARGUMENTS}(?:build|compile|lint|check|type-?check|types|tsc|eslint|verify|validate|ci|all)(?:[:_-]\\S+)?`,
    ),
  ],
  [
    "run",
    start(
      "(?:node|tsx|ts-node|bun|deno|python[\\d.]*|py|ruby|java|php|bash|sh|pwsh) (?!-v|--version|-V|- |-$|install|add)\\S+",
      "(?:go|cargo|dotnet|swift) run|(?:npm|pnpm|yarn)(?: run)? (?:start|dev|preview)|curl .{0,200}?(?:localhost|127\\.0\\.0\\.1)\\S*",
    ),
  ],
];

const LONGEST_LINE = 600;
const LONGEST_ALONE = 200;
const CHECKS_NOTHING =
  / --(?:version|help|collect-only|co|dry-run|list(?:Tests)?)(?: |$)|^make -n|^(?!mvn|make)\S+ (?:install|i|add|remove|ls|view)\b|^(?:p?npm|yarn|bun) ci\b/;
const ONLY_BUILDS = / (?:--no-run|-DskipTests|-x test)\b/;
const ELSEWHERE = /^(?:docker|podman|docker-compose|nix|conda|devbox|direnv|mise) (?:compose )?(?:exec|run|develop)/;
const OWN_PROGRAM = /^(?:\.{1,2}|\.?[\w-]+)\/(?!.*bin\/)/;
const CHECK_SCRIPT = /^(?:(?:ba|z)?sh )?\S*(?:test|check|verify|build|lint|ci\/)\S*/;
const ANY_TASK = start(TASK_RUNNER);
const TEST_SUMMARY =
  /^[\s=]{0,80}(?:(?:Tests?:? +)?\d+ (?:pass$|passed|failed|passing|failing|examples?,|runs,)|# pass \d|Ran \d+ tests?|Tests run: |test result: |ok {2}\t)/m;

/** What a command checked and how that went, or undefined when it checked nothing. */
export function checkOf(event: CommandEvent, commands = toolsIn(event.command)): Check | undefined {
  const kinds = commands.map((command) => (onlyLooks(command) ? undefined : kindOf(command, event.output)));
  const kind = KINDS.find(([each]) => kinds.includes(each))?.[0];
  if (!kind || checkedNothing(event)) return undefined;
  const alone = clip((commands[kinds.lastIndexOf(kind)]?.typed ?? []).map(shellWord).join(" "), LONGEST_ALONE);
  const last = commands.findLastIndex((_, index) => commands[index - 1]?.joint !== "|");
  const check: Check = { kind, alone, ...resultOf(event, kinds[last] === undefined) };
  const output = plainEnd(event.output);
  // A task such as `ci` or `verify` may well have run the tests.
  if (kind === "build" && check.failure === undefined && TEST_SUMMARY.test(output))
    return { ...check, testsPassed: true };
  if (kind !== "test" || check.failure === undefined) return check;
  // In `npm test && npm run lint`, the failure can be the linter's alone.
  if (kinds.includes("build") && testsPassed(output)) return { ...check, kind: "build", testsPassed: true };
  return { ...check, failedTests: failedTestsIn(output) };
}

/** What a command would check, judged by its words alone. */
export const kindOfCheck = (command: string) =>
  checkOf({ type: "command", id: "", command, outcome: "passed", output: "" })?.kind;

function kindOf(command: ShellCommand, output: string): CheckKind | undefined {
  const script = inlineScript(command);
  if (script) return rewritesFiles(script, isCode) ? undefined : "run";
  const [program = "", ...rest] = command.words.filter((word, at) => word !== "-u" || at !== 1);
  const line = [fileName(program).replace(/\.exe$/, ""), ...rest.slice(0, 12)].join(" ").slice(0, LONGEST_LINE);
  if (CHECKS_NOTHING.test(line)) return undefined;
  const inner = ELSEWHERE.test(line) ? rest.slice(0, 10).map((_, from) => rest.slice(from, from + 4).join(" ")) : [];
  const kind = KINDS.find(([, pattern]) => pattern.test(line) || inner.some((each) => pattern.test(each)))?.[0];
  if (kind === "test" || kind === "build") return ONLY_BUILDS.test(line) ? "build" : kind;
  // A project can call its tasks anything, but a test runner's summary tells what one did.
  if (ANY_TASK.test(line) && TEST_SUMMARY.test(plainEnd(output))) return "test";
  if (!kind && !OWN_PROGRAM.test(program)) return undefined;
  const words = [program, ...rest.slice(0, 3)];
  if (words.some((word) => isCode(word) && isTest(word))) return "test";
  return CHECK_SCRIPT.test(words.slice(0, 2).join(" ").slice(0, LONGEST_LINE)) ? "build" : "run";
}
