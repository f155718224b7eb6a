import { endingsCheckedBy } from "../../history/habits/languages.ts";
import { type Habits, partsOfCheck } from "../../history/habits.ts";
import { literal } from "../../text/pattern.ts";
import type { Guard } from "../guard.ts";

/** What a guard checks, before it has words, a mode and a project. */
export type Shape = Omit<Guard, "say" | "mode" | "project" | "lesson" | "added_at"> & {
  /** What the agent is told after the rule, where that does not say what is checked. */
  hint?: string;
};

const r = String.raw;
const CODE = "*.{ts,tsx,js,jsx,mjs,cjs,vue,svelte,astro,py,go,rs,java,kt,scala,rb,php,cs,swift,c,h,cc,cpp,dart,ex,zig}";
const NOT_SHIPPED = ["!.*/**", "!{tmp,temp,scratch,docs}/**", "!**/{tmp,temp,debug}{-,_}*"];

export const ALL_CODE = [`**/${CODE}`, ...NOT_SHIPPED];
export const TESTS = [
  "**/{test,tests,__tests__,spec,e2e,Tests}/**",
  "**/{test_*,*_test.*,*.test.*,*.spec.*,*Test.*,*Tests.*}",
];

/** From so many new lines on, a change is more than a touch-up or a rewrite, and likely does something new. */
export const NEW_BEHAVIOUR = 40;

/** The project's code or, given a check's command, the part of it that the check can cover. */
export function codeOf({ code, endings: main }: Habits, check?: string): string[] {
  const endings = check === undefined ? undefined : (endingsCheckedBy(check) ?? main);
  const files = endings ? `*.${endings.includes(",") ? `{${endings}}` : endings}` : CODE;
  return code.length > 0 ? code.map((folder) => `${folder}**/${files}`) : [`**/${files}`, ...NOT_SHIPPED];
}

/** Work that changes no behaviour needs no new tests, docs or changelog entry. */
export const NO_NEW_BEHAVIOUR = r`\b(?:refactor|simplif|extract|hoist|dedup|clean ?up|conflict)`;

/** The text as one or more whole words of a pattern. */
export const wholly = (text: string) =>
  `${/^\w/.test(text) ? r`\b` : ""}${literal(text)}${/\w$/.test(text) ? r`\b` : ""}`;

/** A request for one of these, and not one that forbids it. */
export const asksFor = (words: string) =>
  r`(?<!(?:n't|not|never|no|without|of) )(?<!(?:n't|not|never) use )(?:${words})`;

export function offTrunk({ trunk }: Pick<Habits, "trunk">, action = "commit"): Shape {
  const branch = trunk ? [trunk] : ["main", "master"];
  const names = branch.map(literal).join("|");
  return {
    name: `no-${action}-on-${branch[0]}`,
    on: "command",
    matches: r`^git ${action}\b`,
    branch,
    ...(action === "push" && { except: r` (?:--tags|--delete|-d)\b|^git push (?:-\S+ )*[^-\s]\S* (?:[^m]|m[^a])` }),
    unless_asked: asksFor(
      r`\b(?:commit|push|merge|land|stay|work)\b[^.\n]{0,30}\b(?:to|on|onto|into|in) (?:the )?(?:${names})\b`,
    ),
  };
}

/** What a slash command asks for cannot be seen. */
const ASKS_TO_COMMIT = r`(?m:^)[/$][a-z][\w:-]*(?:\s|$)|\bcomm?itt?|\bpush|\bmerg|\bship|\bland\b|\brelease|\bPRs?\b|pull request|\bamend|\brebase|提交|推送|コミット|커밋|коммит|пуш`;
const ACTIONS = { commit: "git commit", push: "git push", merge: "gh pr merge" };

export const onlyWhenAsked = (actions: readonly (keyof typeof ACTIONS)[]): Shape => ({
  name: `${actions.join("-")}-when-asked`,
  on: "command",
  matches: r`^(?:${actions.map((action) => ACTIONS[action]).join("|")})\b`,
  unless_asked: asksFor(ASKS_TO_COMMIT),
});

const NODE_RUNNERS = ["npm", "pnpm", "yarn", "bun"];
const PYTHON_RUNNERS = ["uv", "poetry", "pdm", "pipenv"];
export const RUNNERS = [...NODE_RUNNERS, ...PYTHON_RUNNERS];

/** Undefined for a tool whose rivals are not known. Installing for the whole machine is not the project's concern. */
export function onlyRunner(runner: string | undefined): Shape | undefined {
  if (runner === undefined || !RUNNERS.includes(runner)) return undefined;
  const shape = { name: `use-${runner}`, on: "command" } as const;
  if (PYTHON_RUNNERS.includes(runner)) {
    const matches = r`^(?:pip3?|python3? -m pip) install\b|^(?:python3? -m )?pytest\b`;
    return { ...shape, matches, except: r`venv/| --user\b`, unless_asked: asksFor(r`\bpip\b`) };
  }
  const others = NODE_RUNNERS.filter((each) => each !== runner).join("|");
  const matches = r`^(?:${others}) (?:i|install|ci|add|remove|uninstall|update|run|test|start|build|dev)\b`;
  return { ...shape, matches, except: r` (?:-g|--global)\b`, unless_asked: asksFor(r`\b(?:${others})\b`) };
}

const TASK = r`(?:npm|pnpm|yarn|bun|deno|turbo|nx|make|just|task|rake|mise|hatch|tox|composer|mix|go|cargo|dotnet|swift|flutter|xcodebuild|mvnw?|gradlew?)(?: \S+)*? (?:\S+[:_-])?`;

/** Any way to run a check of that kind will do, since agents rightly narrow one to the files that they touched. */
const CHECKS = {
  test: r`${TASK}(?:tests?|nextest|spec|e2e|ci|check|verify)|vitest|jest|mocha|pytest|unittest|rspec|phpunit|playwright test|(?:node|tsx) .*--test|gotestsum`,
  lint: r`${TASK}(?:lint|clippy|check|ci|verify|fix|quality)|eslint|oxlint|biome|ultracite|ruff|flake8|pylint|golangci-lint|rubocop|swiftlint|pre-commit|prek|lint-staged|lefthook`,
  build: r`${TASK}(?:build|type-?check|types|tsc|check|ci|vet|clippy|compile|verify)|(?:vue-)?tsc|tsgo|svelte-check|mypy|pyright|xcodebuild|(?:vite|next) build|(?:go|cargo|swift|dotnet) test`,
};
export type CheckKind = keyof typeof CHECKS;

/** `own` are the project's commands for it. */
export const anyCheck = (kinds: readonly CheckKind[], own: readonly (string | undefined)[]) =>
  r`^(?:${[...own.flatMap((command) => (command ? literal(partsOfCheck(command).command) : [])), ...kinds.map((kind) => CHECKS[kind])].join("|")})\b`;

export const NO_CHECK_WANTED = r`\b(?:skip|don't run|do not run|no need to run|without running|i(?:'ll| will) (?:verify|test|check|try))\b`;

export const changelog = (habits: Habits): Shape => ({
  name: "changelog",
  on: "stop",
  paths: [...codeOf(habits), ...TESTS.map((glob) => `!${glob}`)],
  min_lines: NEW_BEHAVIOUR,
  unless_asked: NO_NEW_BEHAVIOUR,
  needs_edit: habits.changelog ? [habits.changelog] : ["**/{CHANGELOG,Changelog,changelog,CHANGES}*", ".changeset"],
});

export const NO_EMOJI: Shape = {
  name: "no-emoji",
  on: "edit",
  paths: ALL_CODE,
  matches: r`[\u{1F300}-\u{1FAFF}✅❌✨⚠⚡⭐]`,
  unless_asked: asksFor(r`\bemoji`),
};

export const NO_EMOJI_IN_COMMITS: Shape = {
  name: "no-emoji-in-commits",
  on: "command",
  matches: r`^git commit\b`,
  quoted: NO_EMOJI.matches,
  unless_asked: NO_EMOJI.unless_asked,
};

export const NO_COMMITTED_SECRETS: Shape = {
  name: "no-env-in-git",
  on: "command",
  matches: r`^git add\b.*[ /]\.env(?:\.local|\.production)?(?: |$)`,
};

export const NO_ATTRIBUTION: Shape = {
  name: "no-attribution",
  on: "command",
  matches: r`^(?:git commit|gh pr (?:create|edit))\b`,
  quoted: r`(?i)^co-authored-by:|generated with \[?\w`,
  unless_asked: asksFor(r`\bco-?author`),
};

export const NO_FORCED_PUSH: Shape = {
  name: "no-forced-push",
  on: "command",
  matches: r`^git push\b.* (?:--force|-f)(?: |$)`,
  unless_asked: asksFor(r`\bforce|\brebase|\bamend|\bsquash`),
};
