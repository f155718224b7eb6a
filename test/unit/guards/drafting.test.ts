import { expect, it } from "vitest";
import { drafted } from "../../../src/domain/guards/drafting/draft.ts";
import { shapesOfRule } from "../../../src/domain/guards/drafting/from-rule.ts";
import { NO_HABITS } from "../../../src/domain/history/habits.ts";
import { KNOWN_GUARDS } from "../../../src/domain/lessons/known/guards.ts";
import { command, edit, prose, turn } from "../../support/events.ts";
import { guarded } from "../../support/guards.ts";

const HABITS = { ...NO_HABITS, test: "pnpm test", lint: "pnpm lint", runner: "pnpm", language: "English" };
const FIX = edit("src/cart.ts", "sum", "total");
const adding = (text, path = "src/cart.ts") => edit(path, "", text);
const FEATURE = adding("charge();\n".repeat(50));
const FLAG = adding('program.option("--tax <rate>");');
const events = (steps) => [steps].flat().map((step) => (typeof step === "string" ? command(step) : step));

/** Whether the guards speak before the last of these steps, or at the stop after it. */
async function speak(shapes, steps, request = "fix the cart") {
  const { log, beforeTool, stop } = await guarded(shapes.map((shape) => drafted(shape, "No.")));
  const all = events(steps);
  log(turn(request), ...all.slice(0, -1));
  const early = await beforeTool(all.at(-1));
  log(all.at(-1), prose());
  return (early ?? (await stop())) !== undefined;
}

const shapesOf = (rule) => shapesOfRule(rule, HABITS).map(({ shape }) => shape);

it.each([
  ["Never commit to main.", "git commit -m x", "git switch -c tax && git commit -m x"],
  ["- **Do not push directly to `main`.**", "git push origin main", "git push -u origin tax"],
  ["Use pnpm, not npm.", "npm install left-pad", "npm install -g pnpm"],
  ["Never use npm here.", "npm test", "pnpm test"],
  ["We use uv for all Python work.", "pip install httpx", "uv run pytest"],
  ["Don't commit unless I ask.", "git commit -m x", "git push"],
  ["Never use --no-verify.", "git commit --no-verify -m x", "git commit -m 'drop --no-verify'"],
  ["Do not run `git add -A`; use paths.", "git add -A", "git add src"],
  ["Never force push.", "git push --force", "git push --force-with-lease"],
  ["No Co-Authored-By lines.", "git commit -m 'Fix\n\nCo-Authored-By: A'", "git commit -m 'Fix it'"],
  ["No emoji in commit messages.", "git commit -m '🎉 Fix'", adding("// 🎉")],
  ["Never use `any`.", adding("let sum: any;"), adding("// works with any cart")],
  ["No console.log in production code.", adding("console.log(1)"), adding("console.log(1)", "src/a.test.ts")],
  ["Don't use `.only` or `.skip`.", adding("it.only('a')", "a.test.ts"), adding("rows.skip(1)", "a.test.ts")],
  ["Run `make lint` before every commit.", [FIX, "git commit"], [FIX, "make -j4 lint && git commit"]],
  ["Run `golangci-lint run` before you finish.", [adding("x", "cart.go")], [FIX]],
  ["Always run the tests before you say it is done.", [FIX], [FIX, "npx vitest run cart"]],
  ["Do not hand-edit generated files in `dist/` or `out/`.", adding("x", "out/a.js"), adding("x", "src/outer.ts")],
  ["Never edit `routes.gen.ts` by hand.", edit("src/routes.gen.ts", "a", "b"), "node generate.js"],
  ["Update the changelog with every change.", [FEATURE], [adding("- Fix", "CHANGELOG.md"), FEATURE]],
])("the rule %j gets a guard that tells breaking it from keeping it", async (rule, broken, kept) => {
  expect([await speak(shapesOf(rule), broken), await speak(shapesOf(rule), kept)]).toEqual([true, false]);
});

it.each([
  "Commit directly to main.",
  "Do not use `fmt.Println` for errors.",
  "Run `make schema` before committing a change that touches the API.",
  "Do not run `cargo test` from the root.",
  "Use `cart.total` instead of `cart.sum`.",
  "Do not use pnpm for the docs.",
  "Do not modify `package.json` without a reason.",
  "Write clear code.",
])("the rule %j gets none", (rule) => expect(shapesOf(rule)).toEqual([]));

it("a drafted guard yields to a request for the thing, and not to one against it", async () => {
  const asked = (request) => speak(shapesOf("Don't commit unless I ask."), "git commit", request);
  expect([await asked("Fix it and commit"), await asked("Fix it, but don't commit")]).toEqual([false, true]);
});

it("a guard that wants docs or tests lets a touch-up and a rewrite be", async () => {
  const shapes = [KNOWN_GUARDS["stale-docs"](HABITS)];
  const rewrite = edit("src/cart.ts", "bill();\n".repeat(45), FEATURE.after);
  expect([await speak(shapes, [FIX]), await speak(shapes, [rewrite])]).toEqual([false, false]);
});

it.each([
  ["2", false],
  ["yessss", false],
  ["/ship-story 4", false],
  ["now the tax", true],
])("after an offer to commit, the reply %j makes a guard against commits speak: %s", async (reply, speaks) => {
  const steps = [prose("1. Stop here\n2. Commit it"), turn(reply), "git commit"];
  expect(await speak(shapesOf("Don't commit unless I ask."), steps)).toBe(speaks);
});

it("a guard on any edit of a file sees one changed line among many", async () => {
  const lines = Array.from({ length: 200 }, (_, n) => `line ${n}`).join("\n");
  expect(await speak(shapesOf("Never edit `gen/`."), edit("gen/a.ts", lines, lines.replace("line 7", "seven")))).toBe(
    true,
  );
});

const KNOWN = {
  "failing-tests": [[FIX], [FIX, "pnpm --filter web test"]],
  regressions: [[FIX], [FIX, "pnpm test"]],
  "failing-lint": [
    [FIX, "pnpm test"],
    [FIX, "npx eslint src"],
  ],
  "failing-build": [[FIX], [FIX, "npx tsc --noEmit"]],
  "failing-ci": [
    [FIX, "git push"],
    [FIX, "pnpm lint", "git push"],
  ],
  "untried-work": [[FEATURE], [FEATURE, "curl localhost:3000"]],
  "missing-tests": [[FEATURE], [FEATURE, adding("it()", "src/cart.test.ts")]],
  "no-self-review": [[FEATURE], [FEATURE, "git diff"]],
  "review-comments": [
    [FIX, "gh pr merge"],
    [FIX, "gh pr view --comments", "gh pr merge"],
  ],
  "weakened-tests": [adding("it.skip('a')", "a.test.ts"), adding("it('a')", "a.test.ts")],
  "silenced-errors": [adding("// @ts-ignore"), adding("// @ts-check")],
  "foreign-text": [adding("// 合计"), adding("// total")],
  "stale-docs": [[FLAG], [FLAG, adding("Totals", "README.md")]],
  "stale-changelog": [[FEATURE], [FEATURE, adding("Fix", ".changeset/a.md")]],
  "wrong-branch": ["git commit", "git status"],
  "unasked-commits": ["gh pr merge 1", "gh pr view 1"],
  "commit-messages": ["git commit -m 'Fix\n\nCo-authored-by: Agent'", "git commit -m Fix"],
  "wrong-runner": ["yarn add a", "pnpm add a"],
  "stray-files": ["git add -f notes.md", "git add ./src"],
  "dev-servers": ["pkill node", "kill 1234"],
  "leaked-secrets": ["cat web/.env", "cat .env.example"],
};

it.each(Object.keys(KNOWN_GUARDS))("the guard of the lesson %s tells breaking it from keeping it", async (id) => {
  const shapes = [KNOWN_GUARDS[id]({ ...HABITS, facets: ["attribution"] })];
  expect([await speak(shapes, KNOWN[id][0]), await speak(shapes, KNOWN[id][1])]).toEqual([true, false]);
});

const HELPER = { type: "tool", name: "Task", categories: ["delegate"] };

it.each([
  ["stale-docs", "a long change that users cannot see", [FEATURE]],
  ["stale-docs", "a flag that only moved", [FLAG, edit("src/old.ts", FLAG.after, "")]],
  ["failing-tests", "a change of comments", [edit("src/cart.ts", "// Sum\nadd();", "// The total\nadd();")]],
  ["failing-build", "a later check's failure", [FIX, command("npx tsc | tail && pnpm test", "failed", "1 failed")]],
  [
    "failing-ci",
    "a commit whose hooks passed",
    [FIX, command("git commit", "passed", "ruff.......Passed"), "git push"],
  ],
  ["missing-tests", "work that a sub-agent shared", [HELPER, FEATURE]],
  ["review-comments", "a merge that was asked for", [FIX, "gh pr merge"], "merge it"],
  ["untried-work", "work that the operator will try", [FEATURE], "add a cart, I'll test it"],
])("the guard of the lesson %s is silent after %s", async (id, _, steps, request) => {
  expect(await speak([KNOWN_GUARDS[id](HABITS)], steps, request)).toBe(false);
});

it("a check that failed behind a filter has not passed", async () => {
  const failed = command("pnpm test | tail; git status", "passed", "1 failed");
  expect(await speak([KNOWN_GUARDS["failing-tests"](HABITS)], [FIX, failed])).toBe(true);
});
