import { expect, test } from "vitest";
import { checklistsIn } from "../../../src/domain/lessons/written/checklists.ts";
import { linesIn } from "../../../src/domain/lessons/written/lines.ts";
import { AGENTS, day, known, school } from "../../support/lessons.ts";

const RULE = "Work on a branch, never on master.";
const FILE = `# Shop\n\nPrices are in cents.\n\n- ${RULE}\n`;

/** The operator says it on four days, from 10 May. */
async function reminded({ text = FILE, committed } = {}) {
  const oko = await school();
  oko.meanings.teach(RULE, known("wrong-branch").meaning);
  oko.ruleFiles.files.set(AGENTS, text);
  if (committed) oko.ruleFiles.committed.set(AGENTS, committed);
  for (const [index, words] of ["we are on master", "not on master!", "branch first", "make a branch"].entries())
    await oko.corrected(`s${index}`, words, { ...day(index), ...known("wrong-branch") });
  return oko;
}

test("a rule in other words is dated, and what was said after it is counted", async () => {
  const oko = await reminded({ committed: "2026-05-11T12:00:00.000Z" });
  const { proposals, ignored } = await oko.digest();
  expect(proposals).toEqual([]);
  expect(ignored).toMatchObject([
    {
      written: { rule: RULE, file: AGENTS, line: 5, at: "2026-05-11T12:00:00.000Z", since: { times: 2, sessions: 2 } },
      guard: { on: "command" },
    },
  ]);
  expect(await oko.rules.adopt(ignored[0].id, { into: AGENTS })).toMatchObject({ status: "ignored", changed: false });
});

test("a rule that was written after the last reminder is neither proposed nor ignored", async () => {
  const oko = await reminded({ committed: "2026-05-20T12:00:00.000Z" });
  expect(await oko.digest()).toMatchObject({ proposals: [], ignored: [] });
  expect((await oko.lessons.all()).lessons).toMatchObject([{ status: "written" }]);
});

test("a rule that git does not hold has no date, and no count is claimed", async () => {
  const [{ written }] = (await (await reminded()).digest()).ignored;
  expect(written).toEqual({ rule: RULE, file: AGENTS, line: 5 });
});

test.each([`\`\`\`md\n${RULE}\n\`\`\`\n`, `<!-- ${RULE} -->\n`, "Prices are in cents.\n"])(
  "%j does not hold the rule",
  async (text) => {
    expect((await (await reminded({ text })).digest()).proposals).toHaveLength(1);
  },
);

test.each([
  ["failing-tests", "Always run the tests before you finish.", true],
  ["failing-tests", "`make test` - Run all tests before a release", false],
  ["failing-tests", "Run one test with `make test NAME`.", false],
  ["stale-docs", "When a flag changes, update the manual.", true],
  ["stale-docs", "The manual lives in the docs folder.", false],
  ["stale-docs", "改完代码后更新文档。", true],
  ["silent-assumptions", "Ask when a request is unclear.", true],
  ["silent-assumptions", "Never ask about a request.", false],
  ["wrong-branch", "Commit to the trunk as you go.", false],
  ["unasked-commits", "Never push on your own.", true],
  ["commit-messages", "Write each subject in the imperative.", true],
  ["commit-messages", "Do not name yourself as a co-author.", false],
])("of a lesson %s, whether %j states the rule or only has its subject", async (id, sentence, covers) => {
  const oko = await school();
  oko.meanings.teach(sentence, known(id).meaning);
  oko.ruleFiles.files.set(AGENTS, `- ${sentence}\n`);
  for (const [index, words] of ["and the rest?", "you forgot again", "do not leave that out"].entries())
    await oko.corrected(`s${index}`, words, { ...day(index), ...known(id) });
  expect((await oko.lessons.all()).lessons).toMatchObject([{ known: id, status: covers ? "ignored" : "proposed" }]);
});

test("a sentence that calls for the lesson's guard is its rule, although the reader does not know it", async () => {
  const sentence = "Stage files by name, and never push directly to `main`.";
  const oko = await reminded({ text: sentence });
  oko.meanings.teach(sentence, { lesson: 0.3, about: "wrong-branch" });
  expect((await oko.digest()).ignored).toMatchObject([{ written: { rule: sentence } }]);
});

test("one sentence can be the rule of two lessons, whichever the reader is surer of", async () => {
  const sentence = "Show me a plan, and wait for my word before you edit.";
  const oko = await school();
  oko.meanings.teach(sentence, { known: { "unplanned-work": 0.95, "premature-edits": 0.8 }, about: "premature-edits" });
  oko.ruleFiles.files.set(AGENTS, sentence);
  for (const [index, words] of ["I only asked", "hands off for now", "who said to start?"].entries())
    await oko.corrected(`s${index}`, words, { ...day(index), ...known("premature-edits") });
  expect((await oko.digest()).ignored).toMatchObject([{ known: "premature-edits", written: { rule: sentence } }]);
});

test("an item is read and quoted with the heading that forbids it, and is not written a second time", async () => {
  const oko = await reminded({ text: "## Never\n\n- Skip the changelog\n- Work on the trunk\n" });
  oko.meanings.teach("Never: Work on the trunk", known("wrong-branch").meaning);
  const { ignored } = await oko.digest();
  expect(ignored).toMatchObject([{ written: { rule: "Never: Work on the trunk", line: 4 } }]);
  expect(await oko.rules.adopt(ignored[0].id, { into: AGENTS })).toMatchObject({ changed: false });
});

test("a file that has an item's words under another heading does not hold its rule", async () => {
  const oko = await reminded({ text: "## Never\n\n- Skip the changelog\n- Work on the trunk\n" });
  oko.meanings.teach("Never: Work on the trunk", known("wrong-branch").meaning);
  const other = AGENTS.replace("AGENTS", "NOTES");
  oko.ruleFiles.files.set(other, "## Always\n\n- Work on the trunk\n\n## Never\n\n- Skip the changelog\n");
  const { ignored } = await oko.digest();
  expect(await oko.rules.adopt(ignored[0].id, { into: other })).toMatchObject({ changed: true });
});

test("of two files, the sentence that says it best is quoted", async () => {
  const near = "Keep risky work away from the trunk.";
  const oko = await reminded({ text: near, committed: "2026-01-01T12:00:00.000Z" });
  oko.meanings.teach(near, { known: { "wrong-branch": 0.7 } });
  const other = AGENTS.replace("AGENTS", "CLAUDE");
  oko.ruleFiles.files.set(other, FILE);
  oko.ruleFiles.loaded[0].inProject.push("CLAUDE.md");
  expect((await oko.digest()).ignored).toMatchObject([{ files: [AGENTS, other], written: { rule: RULE } }]);
});

test("the rule of one project does not cover another", async () => {
  const oko = await reminded();
  const blog = { project: "/home/user/blog", ...known("wrong-branch") };
  for (const id of ["x", "y", "z"]) await oko.corrected(id, "you are on master", blog);
  expect((await oko.digest()).proposals).toMatchObject([{ projects: [blog.project], files: [AGENTS] }]);
});

test("a particular rule is found word for word, however it is wrapped", async () => {
  const oko = await school();
  oko.ruleFiles.files.set(AGENTS, "- Never store prices\n  as **floats**.\n");
  for (const id of ["a", "b"]) await oko.corrected(id, "never store prices as floats");
  expect(await oko.digest()).toMatchObject({ proposals: [], ignored: [{ files: [AGENTS] }] });
});

test("a rule file is given to the reader once", async () => {
  const oko = await reminded();
  await oko.digest();
  await oko.digest();
  expect(oko.meanings.seen.filter((text) => text === RULE)).toHaveLength(1);
});

test("only the items of a list have its lead, and only where it forbids them or says when they are due", () => {
  const text = `## Testing
- Tests use Vitest
- Before you commit:
  - Tests pass. They take a minute.
- Fixtures are shared

## Don't
- Edit the lockfile

The rest is free.
- Rename things`;
  expect(linesIn(text).filter(({ lead }) => lead)).toMatchObject([
    { text: "Tests pass.", lead: "Before you commit" },
    { text: "Edit the lockfile", lead: "Don't" },
  ]);
});

test("a list in words inside a code block is no list of commands", () => {
  const text = "## Before committing\n```\n- Type checking\n1. Review\nmake lint # quick\n```\n";
  expect(checklistsIn(text)).toMatchObject([{ text: "Run `make lint` before every commit." }]);
});

test("a file is read as sentences, with the line of each", () => {
  const text =
    "\uFEFF---\r\nname: shop rules\r\n---\r\n# Rules here\r\n1. Run **all** tests. Never skip\r\n   one of them.\r\n";
  expect(linesIn(text)).toMatchObject([
    { text: "Run all tests.", line: 5 },
    { text: "Never skip one of them.", line: 5 },
  ]);
});
