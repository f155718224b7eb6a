import { expect, test } from "vitest";
import { DECISIONS, keyOf } from "../../../src/domain/lessons/decisions.ts";
import { correctionId } from "../../../src/domain/lessons/grouping/ids.ts";
import { GROUPINGS } from "../../../src/domain/lessons/grouping/register.ts";
import { command, indexed, talk, turn } from "../../support/events.ts";
import { day, EARLIER, known, school } from "../../support/lessons.ts";

const CENTS = { meaning: { about: "cents" } };
const ON_CENTS = ["Never store prices as floats", "prices as floats again?", "never store prices as floats, use cents"];

/** Each text in a session of its own, a day after the one before. */
async function said(oko, name, texts, how, from = 0) {
  for (const [index, text] of texts.entries())
    await oko.corrected(`${name}${index}`, text, { ...day(from + index), ...how });
}

async function withTwoLessons() {
  const oko = await school();
  await said(
    oko,
    "tests",
    ["does this need tests?", "テストも追加して", "cover it with a regression test", "no tests for the coupon?"],
    known("missing-tests"),
  );
  await said(oko, "cents", ON_CENTS, CENTS);
  const [tests, cents] = (await oko.digest()).proposals;
  return { oko, tests, cents };
}

test("a well-known lesson has Oko's title and rule, in whatever words it was said", async () => {
  const { tests } = await withTwoLessons();
  expect(tests).toMatchObject({
    id: expect.stringMatching(/^correction:[0-9a-f]{12}$/),
    title: "Leaves new code without tests",
    kind: "incomplete",
    count: 4,
    sessions: 4,
    last_at: expect.stringMatching(/^2026-05-13/),
    guard: { on: "stop", lesson: tests.id },
  });
  expect(tests.sources[0]).toMatchObject({ session_id: "tests0", ordinal: 2, inspect: "oko sessions show tests0" });
  expect(new Set(tests.quotes.map(({ session_id }) => session_id)).size).toBe(2);
});

test("the quotes are whole, typical sentences rather than pastes and lead-ins", async () => {
  const oko = await school();
  const good = ["the linter is failing again", "please fix the failing linter"];
  const poor = [
    "src/cart.ts:12:4 (no-unused-vars) 3/7",
    "the linter is failing on these:",
    "also rename that invoice column",
  ];
  await said(oko, "s", [...good, ...poor], known("failing-lint"));
  const [{ quotes }] = (await oko.digest()).proposals;
  expect(quotes.map(({ text }) => text).sort()).toEqual(good.toSorted());
});

test("a long quote ends at a word, and the same words are not quoted twice", async () => {
  const oko = await school();
  const text = `the linter is failing ${"again and ".repeat(10)}again`;
  await said(oko, "s", [text, `${text}!`, text.toUpperCase()], known("failing-lint"));
  const [{ quotes }] = (await oko.digest()).proposals;
  expect(quotes).toMatchObject([{ text: expect.stringMatching(/^the linter is failing( again| and)+…$/i) }]);
});

test("its rule and its guard name the command that the project uses", async () => {
  const oko = await school();
  oko.meanings.teach("lint is failing", known("failing-lint").meaning);
  for (const id of ["a", "b", "c"]) await oko.session(id, [turn("go"), command("pnpm lint"), turn("lint is failing")]);
  const [{ action, guard }] = (await oko.digest()).proposals;
  expect(action).toMatch(/^Run `pnpm lint` after your last edit/);
  expect("pnpm lint").toMatch(new RegExp(guard.needs_command));
});

test.each([
  ["unasked-commits", "why did you push?", /^Do not push, merge or release until/, "push-merge-when-asked"],
  ["dev-servers", "restart the server", /restart the project's server yourself/, undefined],
  ["dev-servers", "you killed my server", /never stop a process that you did not start/, "no-kill-by-name"],
  ["commit-messages", "why the co-author line?", /Never name yourself/, "no-attribution"],
  ["reply-language", "why is this in another language? Polish, please", /^Always reply in Polish/, undefined],
])("the rule and guard of %s follow what was asked: %s", async (id, text, rule, guard) => {
  const oko = await school();
  await said(oko, "s", [text, `again: ${text}`, `I mean it, ${text}`], known(id));
  const [lesson] = (await oko.digest()).proposals;
  expect([lesson.action, lesson.guard?.name]).toEqual([expect.stringMatching(rule), guard]);
});

test("a particular lesson is worded from the clearest sentence", async () => {
  const { cents } = await withTwoLessons();
  expect(cents).toMatchObject({ count: 3, action: "Never store prices as floats.", kind: "ignored_instruction" });
  expect(cents.title).toContain("Never store prices as floats");
});

test.each(["Rather than the 5 columns", "don't do that", "why is the cart table so wide?", "use this one instead"])(
  "%j cannot stand alone, so it is no rule",
  async (text) => {
    const oko = await school();
    await said(oko, "s", [text, text, text]);
    expect((await oko.digest()).proposals).toEqual([]);
  },
);

test("what was said in one session only, or never twice, is no lesson", async () => {
  const oko = await school();
  oko.meanings.teach("add tests", known("missing-tests").meaning);
  await oko.session("long", talk("go", "add tests", "add tests", "add tests"));
  await said(oko, "s", ["Never rename the invoice table", "Always round shipping upwards", "Keep icons in one sprite"]);
  expect((await oko.digest()).proposals).toEqual([]);
});

test("go-aheads, chores and a pasted prompt are no lessons, whatever the reader makes of them", async () => {
  const template = `Always review the branch against the checklist. ${"Report each finding with its line. ".repeat(5)}`;
  for (const text of ["yes, go ahead", "commit and push", "/review", template]) {
    const oko = await school();
    await said(oko, "s", [text, text, text, text], known("no-self-review"));
    expect((await oko.digest()).proposals).toEqual([]);
  }
});

test.each([
  "Implement the issue #N. Skip the deep review, make a short plan, and have other agents write the code.\nThen verify it.",
  "Have other agents implement https://example.org/issues/aN-b, with a short plan and no deep review.\nThen verify it.",
  "Added the component @ui/card-N.tsx, have other agents write its docs and its demo.\nThen verify it.",
  "agents N",
])("a prompt in which only a number, a path or an address changes is no lesson: %s", async (form) => {
  const oko = await school();
  const texts = ["7", "38", "39", "412"].map((number) => form.replace("N", number));
  await said(oko, "s", texts, known("works-alone"));
  expect((await oko.digest()).proposals).toEqual([]);
});

test("turns in a script with no spaces are not one template because each names a path", async () => {
  const oko = await school();
  const texts = ["购物车", "优惠券", "结账页"].map(
    (part) => `${part}在src/a.ts里改完以后，${"你又忘了补上测试，".repeat(18)}`,
  );
  await said(oko, "s", texts, known("missing-tests"));
  expect((await oko.digest()).proposals).toMatchObject([{ known: "missing-tests", count: 3 }]);
});

test("the rule names a skill that was asked for twice", async () => {
  const oko = await school();
  const texts = ["use workmux skill", "why not the workmux skill?", "use jq for it", "you could use jq"];
  await said(oko, "s", texts, known("unused-tools"));
  const [{ action }] = (await oko.digest()).proposals;
  expect(action).toBe("Use the workmux skill whenever it applies, without being asked.");
});

test("the rule names the documents that the operator keeps naming, without their folders", async () => {
  const oko = await school();
  const texts = ["update @TODO.md", "is /home/ann/shop/docs/TODO.md current?", "tick it off in todo.md and in plan.md"];
  await said(oko, "s", texts, known("stale-plan"));
  expect((await oko.digest()).proposals[0].action).toMatch(/^Keep `TODO.md` up to date/);
});

test("asking for uv pip is asking for uv", async () => {
  const oko = await school();
  await said(oko, "s", ["Use uv pip", "uv pip, please", "install it with uv pip"], known("wrong-runner"));
  expect((await oko.digest()).proposals[0].action).toMatch(/^Use `uv` to install/);
});

test("one prohibition does not speak for turns that ask for the same thing", async () => {
  const oko = await school();
  const asked = ["fine, regenerate the sitemap", "and regenerate the sitemap?", "ok now regenerate the sitemap"];
  await said(oko, "s", [...asked, "never regenerate the sitemap"], { meaning: { about: "sitemap" } });
  expect((await oko.digest()).proposals).toEqual([]);
});

test("words that are repeated exactly do not make a lesson that the reader hardly sees in them", async () => {
  const oko = await school();
  const texts = ["run pnpm fix", "run pnpm fix", "run pnpm fix", "then run pnpm fix", "now run pnpm fix"];
  await said(oko, "s", texts, { meaning: { lesson: 0.15, known: { "wrong-runner": 0.03 } } });
  expect((await oko.digest()).proposals).toEqual([]);
});

test("a sentence that one lesson has does not make another where it was typed again", async () => {
  const oko = await school();
  const again = "mark it as done in the review table";
  const others = ["tick off the item", "update the task list", "is the plan current?", "note progress in the plan"];
  await said(oko, "plan", [again, ...others], known("stale-plan"));
  const inLonger = { meaning: { known: { "review-comments": 0.6 }, span: { start: 0, end: again.length } } };
  await said(oko, "again", [`${again}. ok`, `${again}. ta`, `${again}. go`], inLonger, 5);
  expect((await oko.digest()).proposals.map(({ known }) => known)).toEqual(["stale-plan"]);
});

test("calm turns and moments count alike, and moments with no cause come last", async () => {
  const oko = await school();
  for (const id of ["x", "y", "z"]) await oko.angry(id);
  await said(oko, "s", ["we are on master", "make a branch first"], known("wrong-branch"));
  oko.meanings.teach("NOT ON MASTER", known("wrong-branch").meaning);
  const moment = await oko.angry("loud", { quote: "NOT ON MASTER", ...day(5) });
  const { proposals } = await oko.digest();
  expect(proposals).toMatchObject([{ known: "wrong-branch", count: 3 }, { id: "cause:unexplained" }]);
  expect(proposals[0].sources[2]).toMatchObject({ moment, inspect: `oko frustration show ${moment}` });
});

test("plain reports that a fix failed are a lesson, which follows those that say more", async () => {
  const { oko } = await withTwoLessons();
  const reports = ["still broken", "same error", "nope, no change", "还是不行", "it fails again", "didn't work"];
  await said(oko, "report", reports, { meaning: { lesson: 0.05, known: { "still-broken": 0.9 } } });
  expect((await oko.digest()).proposals).toMatchObject([
    { count: 4 },
    { count: 3 },
    { known: "still-broken", count: 6 },
  ]);
});

test("of two lessons that came up as often, the recent one is first", async () => {
  const oko = await school();
  const thrice = (text) => [text, `${text}!`, `${text}, please`];
  await said(oko, "old", thrice("update the docs"), { ...known("stale-docs"), at: "2026-01-01T10:00:00Z" });
  await said(oko, "new", thrice("fix the lint"), known("failing-lint"));
  expect((await oko.digest()).proposals).toMatchObject([{ known: "failing-lint" }, { known: "stale-docs" }]);
});

test("later and earlier evidence keeps an id, and a rejection with it", async () => {
  const { oko, tests, cents } = await withTwoLessons();
  await oko.rules.reject(cents.id);
  await oko.corrected("first", "don't store prices as floats", { at: "2026-04-01T10:00:00Z", ...CENTS });
  await oko.corrected("last", "where are the tests", { ...day(9), ...known("missing-tests") });
  expect((await oko.lessons.all()).lessons).toMatchObject([
    { id: tests.id, count: 5, status: "proposed" },
    { id: cents.id, count: 4, status: "rejected" },
  ]);
});

test("a lesson that was rejected under its released id keeps that id, and stays rejected", async () => {
  const oko = await school();
  for (const [index, id] of ["a", "b"].entries()) {
    oko.meanings.teach("No, use pnpm, not npm", known("wrong-runner").meaning);
    await indexed(oko, id, talk("build the cart", "No, use pnpm, not npm"), day(index));
  }
  const sources = [(await oko.catalogue.exchanges("a"))[1].key, (await oko.catalogue.exchanges("b"))[1].key];
  const id = correctionId("use pnpm, not npm");
  const decisions = [{ lesson: keyOf(id), status: "rejected", at: EARLIER, sources }];
  await oko.registers.update(DECISIONS, (register) => [{ ...register, decisions }, undefined]);

  await said(oko, "later", ["pnpm!", "we use pnpm here", "no npm"], known("wrong-runner"), 3);
  expect((await oko.lessons.all()).lessons).toMatchObject([{ id, count: 5, status: "rejected" }]);
});

test("a merge is remembered, takes new evidence along, and can be undone", async () => {
  const { oko, tests, cents } = await withTwoLessons();
  const { regrouping } = oko.parts;
  expect(await regrouping.merge([cents.id], tests.id)).toMatchObject({ id: tests.id, count: 7, merged: [cents.id] });
  await oko.corrected("more", "don't store prices as floats", { ...day(9), ...CENTS });
  expect((await oko.digest()).proposals).toMatchObject([{ id: tests.id, action: tests.action, count: 8 }]);
  expect(await oko.lessons.find(cents.id)).toMatchObject({ id: tests.id });

  await regrouping.reset(tests.id);
  expect((await oko.digest()).proposals.map(({ count }) => count)).toEqual([4, 4]);
});

test("a lesson that was decided on is not merged away", async () => {
  const { oko, tests, cents } = await withTwoLessons();
  await oko.rules.reject(cents.id);
  await expect(oko.parts.regrouping.merge([cents.id], tests.id)).rejects.toMatchObject({ code: "lesson-decided" });
});

test("an excluded turn stays out, and the register holds no words", async () => {
  const { oko, tests } = await withTwoLessons();
  const { regrouping } = oko.parts;
  expect(await regrouping.exclude(tests.id, ["tests0:2", "tests1"])).toMatchObject({ count: 2 });
  expect((await oko.lessons.find(tests.id)).sources).toMatchObject([
    { session_id: "tests2" },
    { session_id: "tests3" },
  ]);
  await expect(regrouping.exclude(tests.id, ["cents0"])).rejects.toMatchObject({ code: "unknown-source" });
  await expect(regrouping.exclude(tests.id, ["tests"])).rejects.toMatchObject({ code: "ambiguous-id" });
  expect(JSON.stringify(await oko.registers.read(GROUPINGS))).not.toMatch(/prices|need tests/);
});

test("a forgotten session leaves its lesson, words and all", async () => {
  const { oko } = await withTwoLessons();
  await oko.parts.forgetting.forget("tests0");
  expect(JSON.stringify(await oko.digest())).not.toContain("need tests");
});

test("a secret in the operator's sentence reaches neither a quote nor a rule", async () => {
  const oko = await school();
  const text = "Always connect to staging with password=hunter2222";
  await said(oko, "s", [text, text, text]);
  const { proposals } = await oko.digest();
  expect([proposals.length, JSON.stringify(proposals).includes("hunter2222")]).toEqual([1, false]);
});

test("a second side of one habit gives way to another habit that came up less", async () => {
  const oko = await school();
  const times = (count, text) => Array.from({ length: count }, (_, index) => `${text}${" now".repeat(index)}`);
  await said(oko, "docs", times(6, "update the readme"), known("stale-docs"));
  await said(oko, "plan", times(5, "tick it off in the roadmap"), known("stale-plan"));
  await said(oko, "lint", times(4, "fix the linter"), known("failing-lint"));
  expect((await oko.digest()).proposals.map(({ known }) => known)).toEqual([
    "stale-docs",
    "failing-lint",
    "stale-plan",
  ]);
});

test("the operator's own word for a lesson brings in a turn that the reader doubts", async () => {
  const oko = await school();
  const sure = ["bounce the server", "you have to bounce it", "bounce the api again", "did you bounce the worker?"];
  await said(oko, "sure", [...sure, "bounce the app"], known("dev-servers"));
  const doubted = { meaning: { lesson: 0.2, known: { "dev-servers": 0.06 }, about: "something else" } };
  await said(oko, "doubted", ["then bounce", "open port eighty"], doubted, 5);
  const [{ sources }] = (await oko.digest()).proposals;
  expect(sources.map(({ sentence }) => sentence).slice(5)).toEqual(["then bounce"]);
});

test("so does a meaning like that of the sure turns, in whatever words", async () => {
  const oko = await school();
  const sure = ["server", "api", "worker", "app", "proxy"].map((what) => `restart the ${what}`);
  await said(oko, "sure", sure, known("dev-servers"));
  const doubted = { lesson: 0.2, known: { "dev-servers": 0.06 } };
  await said(oko, "alike", ["再起動して"], { meaning: doubted }, 5);
  await said(oko, "unlike", ["ポートを開けて"], { meaning: { ...doubted, about: "a port" } }, 6);
  const [{ sources }] = (await oko.digest()).proposals;
  expect(sources.map(({ sentence }) => sentence).slice(5)).toEqual(["再起動して"]);
});

test("a lesson that the reader doubts is kept by its spelling, and stays when it is said once more", async () => {
  const oko = await school();
  const doubted = { meaning: { lesson: 0.5, known: { "failing-ci": 0.16 } } };
  const texts = ["so is the ci pipeline green", "is the ci pipeline green now", "and is the ci pipeline green yet"];
  const work = Array.from({ length: 80 }, (_, index) => `add field ${index}`);
  oko.meanings.teach(work, { lesson: 0.12 });
  await oko.session("work", talk(...work));
  await said(oko, "ci", texts, doubted);
  const [lesson] = (await oko.digest()).proposals;
  expect(lesson).toMatchObject({ known: "failing-ci", count: 3 });
  await said(oko, "later", ["is the ci pipeline green today"], doubted, 5);
  expect((await oko.digest()).proposals).toMatchObject([{ id: lesson.id, count: 4 }]);
});

test("among many reports, errors that are pasted with no complaint do not count as failed fixes", async () => {
  const oko = await school();
  const meaning = { lesson: 0.05, known: { "still-broken": 0.9 } };
  for (let index = 0; index < 10; index++) {
    const [text, complaint] =
      index < 7 ? [`still broken${", still".repeat(index)}`, 0.8] : [`TypeError in step ${index}`, 0.05];
    oko.reader.teach(text, { kind: "steering", complaint });
    oko.meanings.teach(text, meaning);
    await oko.session(`s${index}`, talk("build the cart", text), day(index));
  }
  expect((await oko.digest()).proposals).toMatchObject([{ known: "still-broken", count: 7 }]);
});
