import { partsOfCheck } from "../habits.ts";

/** The endings of the files that a tool can check, by a word of its command. */
const CHECKED_BY: [tool: RegExp, endings: string][] = [
  [/\b(?:go|gofmt|golangci-lint|gotestsum)\b/, "go"],
  [/\bcargo\b/, "rs"],
  [/\b(?:pytest|ruff|mypy|pyright|flake8|pylint|tox|python3?|uv|poetry)\b/, "py"],
  [/\b(?:vitest|jest|mocha|tsc|eslint|biome|p?npm|npx|yarn|bunx?)\b/, "ts,tsx,js,jsx,mjs,cjs,vue,svelte,astro"],
  [/\b(?:swift|swiftlint|xcodebuild)\b/, "swift"],
  [/\bdotnet\b/, "cs"],
];

/** With commas between them. Undefined for a task runner such as `make`, which can check any file. */
export function endingsCheckedBy(check: string): string | undefined {
  const { command } = partsOfCheck(check);
  return CHECKED_BY.find(([tool]) => tool.test(command))?.[1];
}

/** Those of the file's language, where a tool above is known for it. */
export function endingsLike(path: string): string | undefined {
  const ending = path.slice(path.lastIndexOf(".") + 1);
  return CHECKED_BY.find(([, endings]) => endings.split(",").includes(ending))?.[1];
}
