import { expect, test } from "vitest";
import { BundledMeanings, BundledModel } from "../../../src/adapters/readers/bundled/index.ts";
import { talk } from "../../support/events.ts";
import { AGENTS, day, school } from "../../support/lessons.ts";

const meanings = new BundledMeanings(new BundledModel("assets/reader"));

/** Each text is said in a session of its own, and the bundled model finds its meaning. */
async function digestOf(texts, ruleFile = "") {
  const oko = await school({ shared: { meanings } });
  oko.ruleFiles.files.set(AGENTS, ruleFile);
  for (const [index, text] of texts.entries()) await oko.session(`s${index}`, talk("build the cart", text), day(index));
  return oko.digest();
}

const lessonsOf = async (...texts) => (await digestOf(texts)).proposals;

test("the rule names the package manager that was asked for, and the guard stops the other", async () => {
  const [lesson, ...others] = await lessonsOf("No, use pnpm, not npm", "don't use npm here, we use pnpm");
  expect(others).toEqual([]);
  expect(lesson).toMatchObject({ count: 2, action: expect.stringMatching(/^Use `pnpm`/) });
  expect("npm install").toMatch(new RegExp(lesson.guard.matches));
});

test("a particular rule keeps the operator's words, although the reader knows its kind", async () => {
  const texts = ["that is the wrong folder, migrations belong in db/migrate", "no, migrations belong in db/migrate"];
  expect(await lessonsOf(...texts)).toMatchObject([{ action: "Migrations belong in db/migrate." }]);
});

test("one lesson is found across wordings and languages", async () => {
  const texts = ["does the README need updating?", "别忘了更新文档", "обнови документацию", "the docs are stale now"];
  expect(await lessonsOf(...texts)).toMatchObject([{ known: "stale-docs", count: 4 }]);
});

test.each([
  ["never commit to main", "don't commit to main"],
  ["stop adding comments", "The cart is fine. Please don't add comments."],
  ["run the tests before committing", "again: run the tests before you commit"],
  ["Wrong tool. Use pnpm. Not npm.", "use pnpm instead of npm"],
  ["can you keep the commit messages short?", "Keep commit messages short"],
  ["commit messages go in English, not Polish", "Commit messages go in English, not Polish!"],
  ["Never store prices as floats, use cents", "don't store prices as floats"],
  ["nie używaj npm, tylko pnpm", "Nie używaj npm, tylko pnpm!"],
  ["不要修改测试文件", "请不要修改测试文件。"],
  ["コメントは英語で書いてください", "コメントは英語で書いて欲しい"],
  ["kirjoita kommentit aina englanniksi", "Kirjoita kommentit aina englanniksi."],
])("%s and %s are one lesson", async (...texts) => {
  expect(await lessonsOf(...texts)).toMatchObject([{ count: 2 }]);
});

test.each([
  "still not working",
  "the login page is still broken",
  "no, that's wrong",
  "don't do that",
  "it always crashes on save",
  "I don't see the button",
  "revert that and try again",
  "why did you change the schema?",
  "nadal nie działa",
  "还是不行",
  "this failed\n[12:01] Press Ctrl+C to stop watching",
  "```\nnever edit this file by hand\n```",
])("%s, said twice, is no lesson", async (text) => {
  expect(await lessonsOf(text, text)).toEqual([]);
});

test.each([
  "commit this and open a PR",
  "looks good, merge it",
  "bump the version and release",
  "add a coupon field to the cart",
  "what's next?",
])("%s is no lesson, however often it is said", async (text) => {
  expect(await lessonsOf(...Array(6).fill(text))).toEqual([]);
});

test.each([
  ["use pnpm, not npm", "use npm, not pnpm"],
  ["don't add comments", "always add comments"],
  ["don't edit the tests", "don't edit the lockfile"],
])("%s and %s are not one lesson", async (...texts) => {
  expect(await lessonsOf(...texts)).toEqual([]);
});

test("a rule is matched by meaning, and one on another subject is not", async () => {
  const said = ["you are on main, make a branch", "never commit to main", "don't work on main"];
  const held = await digestOf(said, "- All work happens on feature branches, never directly on main.\n");
  expect(held).toMatchObject({ proposals: [], ignored: [{ written: { line: 1 } }] });
  expect((await digestOf(said, "- Run the tests before you commit.\n")).proposals).toHaveLength(1);
});

test("a way of working is found where it only rides on other requests, and is quoted without them", async () => {
  const [lesson, ...others] = await lessonsOf(
    "The invoice export needs a currency column. Use subagents for this.",
    "Move the avatars to object storage. Spin up parallel agents to do it.",
    "Checkout should accept gift cards. Split the work among subagents.",
    "We need a search box on the orders page. Use an agent team.",
  );
  expect(others).toEqual([]);
  expect(lesson).toMatchObject({ known: "works-alone", sessions: 4 });
  for (const { sentence } of lesson.sources) expect(sentence).toMatch(/^(Use|Spin|Split) [^.]+\.$/);
});

test("a turn with two lessons is in both, each with its own sentence", async () => {
  const found = await lessonsOf(
    "Where are the tests for this? And update the changelog.",
    "Does this need a regression test? Also update the changelog.",
    "You forgot the changelog entry. The new function also has no tests.",
  );
  const said = (known) => found.find((lesson) => lesson.known === known)?.sources.map(({ sentence }) => sentence);
  expect(said("stale-changelog")).toEqual(Array(3).fill(expect.stringMatching(/^[^.?]*changelog[^.?]*\.$/)));
  expect(said("missing-tests")).toEqual(Array(3).fill(expect.stringMatching(/^[^.?]*test[^.?]*[.?]$/)));
});

test("the rule for a forgotten tool names the one that the operator keeps naming", async () => {
  const found = await lessonsOf(
    "check the cart page with the playwright mcp",
    "you have the playwright mcp, look at the login form with it",
    "why not try checkout with the Playwright MCP?",
    "go through the release skill for this",
  );
  expect(found.map(({ action }) => action)).toEqual([expect.stringMatching(/^Use the playwright mcp whenever/)]);
});

test("a lesson is quoted in the operator's own words, and not twice in the same ones", async () => {
  const said = [
    "FAIL src/cart.test.ts: 2 tests failed",
    "the tests are failing",
    "the tests are failing!!",
    "did you run the tests?",
  ];
  const [{ quotes }] = await lessonsOf(...said);
  expect(quotes.map(({ text }) => text.replace(/!+$/, "")).sort()).toEqual([
    "did you run the tests?",
    "the tests are failing",
  ]);
});

test("two well-known lessons that fit the same sentences are shown once", async () => {
  const texts = [
    "look up the official docs online first",
    "先上网查一下官方文档",
    "don't guess, search the web for the API docs",
  ];
  expect(await lessonsOf(...texts)).toMatchObject([{ count: 3 }]);
});

test("a prompt that a script sends again and again is no lesson, although it gives an order", async () => {
  const prompt = "Answer with the single word PONG_7 so that the probe can match it.\nDo not add quotes or a greeting.";
  expect(await lessonsOf(...Array(5).fill(prompt))).toEqual([]);
});
