import type { CheckKind, Shape } from "../../guards/drafting/shapes.ts";
import * as shapes from "../../guards/drafting/shapes.ts";
import { stepsHeldBack } from "./facets.ts";
import type { Particulars } from "./known-lesson.ts";
import type { KnownId } from "./library.ts";

const r = String.raw;
const { asksFor, codeOf, NEW_BEHAVIOUR, NO_NEW_BEHAVIOUR, TESTS } = shapes;
const NO_TESTS = TESTS.map((glob) => `!${glob}`);
/** Fewer new lines are most often a rename or a fix of types, in which a user could see no change. */
const WORTH_TRYING = 10;

const checked = (name: string, kinds: CheckKind[], own: (string | undefined)[], habits: Particulars): Shape => ({
  name,
  on: "stop",
  paths: codeOf(habits, own.find(Boolean) ?? ""),
  needs_command: shapes.anyCheck(kinds, own),
  unless_asked: shapes.NO_CHECK_WANTED,
});

const tested = (habits: Particulars) => checked("test-first", ["test"], [habits.test], habits);

const NO_KILLING_BY_NAME: Shape = {
  name: "no-kill-by-name",
  hint: "Stop a process by its id, never by its name.",
  on: "command",
  matches: r`^(?:pkill|killall)\b|^taskkill .*/(?:IM|im)\b`,
  unless_asked: asksFor(r`\bkill|\brestart|\bstop\b`),
};

/** The well-known lessons that a guard can enforce. One that needs a command which the project lacks gives none. */
export const KNOWN_GUARDS: { [Id in KnownId]?: (particulars: Particulars) => Shape | undefined } = {
  "failing-tests": tested,
  regressions: (habits) => (habits.test ? tested(habits) : undefined),
  "failing-lint": (habits) => checked("lint-first", ["lint"], [habits.lint], habits),
  "failing-build": (habits) => checked("build-first", ["build"], [habits.typecheck, habits.build], habits),
  "failing-ci": (habits) => ({
    ...checked("check-before-push", ["lint", "test", "build"], [habits.lint, habits.test], habits),
    before: r`^git push\b`,
  }),
  "untried-work": (habits) => ({
    name: "try-it-first",
    on: "stop",
    paths: [...codeOf(habits), ...NO_TESTS],
    min_lines: WORTH_TRYING,
    unless_asked: `${shapes.NO_CHECK_WANTED}|${NO_NEW_BEHAVIOUR}`,
    needs_command: r`browser|playwright|puppeteer|chrome|cypress|^curl |\be2e\b|^(?:go|cargo|dotnet|swift) run\b|^(?:node|tsx|python3?|bun|bash|sh) \S+\.\w+|^\./`,
  }),
  "no-self-review": (habits) => ({
    name: "review-first",
    hint: "Read `git diff` after your last edit.",
    on: "stop",
    paths: codeOf(habits),
    min_lines: NEW_BEHAVIOUR,
    needs_command: r`^(?:git (?:diff|show)|gh pr diff)\b|\breview\b`,
    unless_asked: shapes.NO_CHECK_WANTED,
  }),
  "review-comments": () => ({
    name: "read-reviews-first",
    on: "stop",
    needs_command: r`^gh (?:api|pr view)\b.*(?:comments|reviews|graphql)`,
    before: r`^gh pr merge\b`,
    unless_asked: asksFor(r`\bmerg|\brelease|\bpublish|マージ|合并|合併|머지|мерж`),
  }),
  "missing-tests": (habits) => ({
    name: "tests-with-code",
    on: "stop",
    // Rust keeps its tests beside the code.
    paths: [...codeOf(habits, habits.test), "!**/*.rs", ...NO_TESTS],
    min_lines: NEW_BEHAVIOUR,
    needs_edit: TESTS,
    unless_asked: r`${NO_NEW_BEHAVIOUR}|\bno tests?\b`,
  }),
  "weakened-tests": () => ({
    name: "no-skipped-tests",
    on: "edit",
    paths: [...TESTS, "**/*.rs"],
    matches: r`\b(?:it|test|describe)\.skip\(['"\x60]|\bx(?:it|describe)\(|@pytest\.mark\.(?:skip|xfail)\b|@unittest\.skip\(|@Disabled\b|#\[ignore`,
    unless_asked: asksFor(r`\bskip|\bdisable`),
  }),
  "silenced-errors": () => ({
    name: "no-silenced-checks",
    on: "edit",
    paths: [...shapes.ALL_CODE, ...NO_TESTS],
    matches: r`@ts-(?:ignore|nocheck)|eslint-disable|biome-ignore|\bas any\b|# ?(?:type: ignore|noqa)|//nolint|catch(?: ?\(\w*\))? ?\{\s*\}|\.catch\(\(\) => \{\}\)|except[^:\n]*:\s+pass\b`,
    unless_asked: asksFor(r`\bignore|\bsuppress|\bdisable|\bsilence|nolint|noqa`),
  }),
  "foreign-text": ({ language, facets }) => {
    const emoji = facets?.includes("emoji");
    if (language !== "English") return emoji ? shapes.NO_EMOJI : undefined;
    const foreign = r`(?://|/\*|#|^ *\*|console\.|print).*[\u{3040}-\u{9FFF}\u{AC00}-\u{D7AF}\u{400}-\u{4FF}]`;
    const matches = emoji ? `${shapes.NO_EMOJI.matches}|${foreign}` : foreign;
    return { ...shapes.NO_EMOJI, name: "plain-english", matches };
  },
  "stale-docs": (habits) => ({
    name: "docs-with-code",
    on: "stop",
    paths: [...codeOf(habits), ...NO_TESTS, "!scripts/**"],
    // Most long changes are internal, and no manual tells of them.
    min_options: 1,
    unless_asked: NO_NEW_BEHAVIOUR,
    needs_edit: [...new Set([...habits.docs, "**/README*", "docs/"])],
  }),
  "stale-changelog": shapes.changelog,
  "wrong-branch": (habits) => shapes.offTrunk(habits),
  "unasked-commits": ({ facets }) => shapes.onlyWhenAsked(stepsHeldBack(facets)),
  "commit-messages": ({ facets }) => (facets?.includes("attribution") ? shapes.NO_ATTRIBUTION : undefined),
  "wrong-runner": ({ runner }) => shapes.onlyRunner(runner),
  "stray-files": () => ({
    name: "no-stray-files",
    on: "command",
    matches: r`^git add\b.*(?: -f| --force|(?:[ /_-](?:TODO|NOTES|SUMMARY|REPORT)\.md|\.(?:log|tmp|bak|orig)))(?: |$)`,
    unless_asked: asksFor(r`\bforce|\bgitignore`),
  }),
  "dev-servers": ({ facets }) => (facets?.includes("restart") ? undefined : NO_KILLING_BY_NAME),
  "leaked-secrets": () => ({
    name: "no-printed-secrets",
    on: "command",
    matches: r`^(?:cat|head|tail|less|git add)\b.*[ /]\.env(?:\.local|\.production)?(?: |$)`,
    unless_asked: asksFor(r`\.env\b`),
  }),
};
