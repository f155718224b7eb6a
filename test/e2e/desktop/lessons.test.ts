import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { claudeSession, talk, tool, user } from "../../support/claude.ts";
import { prepared } from "../../support/desktop.ts";
import { inBrowser, opened } from "../../support/desktop-page.ts";
import { installed } from "../../support/oko.ts";

const [FORCED, GUESSED] = ["It forced a push", "It guessed a price"];

const SESSIONS = [
  { id: "s1", quote: "you overwrote my work", cause: FORCED, command: "git push --force" },
  { id: "s2", quote: "my commits are gone", cause: FORCED, command: "git push --force" },
  { id: "s3", quote: "where is that number from", cause: GUESSED, command: "git push" },
];

async function nameCauses({ index, moments }, sessions) {
  await index.sync();
  const ids = [];
  for (const { id: session_id, quote, cause } of sessions) {
    const { id } = await moments.record({
      session_id,
      ordinal: 2,
      at: "2026-03-01T11:00Z",
      quote,
      markers: ["manual"],
    });
    await moments.cause({ ids: [id], cause });
    ids.push(id);
  }
  return ids;
}

/** Two lessons in a project that is on this machine. Its turns are go-aheads, of which no reader makes a third. */
async function withLessons() {
  const oko = installed();
  const cwd = join(oko.home, "shop");
  mkdirSync(cwd);
  for (const { id, command } of SESSIONS)
    claudeSession(oko, id, [user("go ahead"), tool("Bash", { command }), ...talk("continue")], {
      cwd,
    });
  const ids = await prepared(oko, nameCauses, SESSIONS);
  const file = (name) => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), "utf8") : undefined);
  return { oko, ids, cwd, file };
}

const current = (page) => page.getByRole("region", { name: "Current lesson" });

inBrowser("the lessons in the desktop", () => {
  it("include a written rule that the agent breaks, until its guard is added", async () => {
    const { oko, cwd } = await withLessons();
    writeFileSync(join(cwd, "CLAUDE.md"), "- Never force push.\n");
    const { page, faults, button, sees, told } = await opened(oko, "/lessons");
    await page.getByText("Written, and broken").click();
    await sees("Would have fired 2 times in 2 sessions");
    await button("Add the guard").click();
    await told("Added the guard");
    await button("Remove the guard").waitFor();
    expect([await page.getByText("Written, and broken").count(), faults]).toEqual([0, []]);
  });

  it("are the first screen, and take the words in the box into each file that is ticked", async () => {
    const { oko, file } = await withLessons();
    const { page, faults, button, field, press, sees, told } = await opened(oko, "/");
    await current(page).getByText("my commits are gone").waitFor();
    await sees("It came up in 2 of 3 sessions");

    await button("Adopt the rule").click();
    await field("What the agent is to do").fill("Never force a push.");
    await press("Control+Enter");
    await told("The rule is in CLAUDE.md");
    await page.getByRole("figure").getByText("rule").waitFor();

    await button("Reword, or adopt elsewhere").click();
    expect(await field("What the agent is to do").inputValue()).toBe("Never force a push.");
    await field("What the agent is to do").fill("Ask before you force a push.");
    await page.getByText("other files").click();
    await field("shop/AGENTS.md").check();
    await button("Write the rule").click();
    await told("The rule is in CLAUDE.md and AGENTS.md");
    for (const name of ["CLAUDE.md", "AGENTS.md"])
      expect(file(name).match(/^- [^<]+/gm)).toEqual(["- Ask before you force a push. "]);

    await press("u");
    await told("Undone");
    expect([file("CLAUDE.md"), file("AGENTS.md")]).toEqual([expect.stringContaining("Never force"), undefined]);
    expect(faults).toEqual([]);
  });

  it("stand in as they last were while Oko looks again, but not once a session is forgotten", async () => {
    const { oko } = await withLessons();
    const { page, api, sees } = await opened(oko, "/lessons");
    await sees("my commits are gone");
    await page.route("**/lessons/board*", () => {});
    await page.reload();
    await sees("Looking for what is new");
    await sees("my commits are gone");

    await prepared(oko, ({ sessions }) => sessions.forget({ id: "s2" }));
    expect((await api("/lessons/last-board")).body).toEqual({ cards: [] });
    expect(JSON.stringify(oko.stored("last-board.json"))).not.toContain("commits");
  });

  it("keep a rule under Adopted when it leaves its file, and when its cause is corrected", async () => {
    const { oko, ids, cwd, file } = await withLessons();
    await prepared(oko, async ({ lessons, rules }) => {
      for (const { id } of (await lessons.list()).lessons)
        await rules.adopt({ id, into: id.includes("forced") ? "shop/CLAUDE.md" : "shop/AGENTS.md" });
    });
    rmSync(join(cwd, "CLAUDE.md"));
    await oko.json("frustration", "cause", ids[2], "--cause", "It misread the table");
    const { page, button, sees, told } = await opened(oko, "/lessons?view=adopted");
    const rows = page.getByRole("list", { name: "lessons" }).getByRole("button");

    await sees("which no longer holds it");
    expect(await rows.first().textContent()).toContain("The rule left its file");
    await rows.filter({ hasText: "a price" }).click();
    await button("Retire the rule").dblclick();
    await told("Took the rule out");
    expect(file("AGENTS.md")).not.toContain("price");
    await expect.poll(() => rows.count(), { timeout: 30_000 }).toBe(1);
  });

  it("show the verdict that the command gives", async () => {
    const { oko } = await withLessons();
    await oko.json("rules", "adopt", "cause:it-forced");
    const at = new Date(Date.now() + 60_000).toISOString();
    claudeSession(oko, "s4", talk("go ahead"), { cwd: join(oko.home, "shop"), at });
    const [{ change, summary }] = await prepared(oko, async ({ index, readings, lessons }) => {
      await index.sync().then(() => readings.read());
      return (await lessons.review()).reviews;
    });
    const { page, sees } = await opened(oko, "/lessons?view=reviewed");
    await sees(summary);
    expect([change, await page.locator(".good").count()]).toEqual(["unknown", 0]);
  });

  it("call a rule that the operator wrote no ignored one, and let it be rejected", async () => {
    const { oko } = await withLessons();
    const [{ action }] = (await oko.json("rules", "digest")).proposals;
    oko.write("shop/CLAUDE.md", `# Shop\n\n- ${action}\n`);
    const { page, button, sees, told } = await opened(oko, "/lessons");
    await sees("You wrote a rule");
    await button("Reject the lesson").dblclick();
    await told("Set the lesson aside");
    await button("Set aside").click();
    expect(await page.getByRole("list", { name: "lessons" }).locator("strong").allTextContents()).toEqual([FORCED]);
  });

  it("are merged, lose a quote that does not belong, and open by an id that was merged", async () => {
    const { oko } = await withLessons();
    const { page, button, sees, told, visit } = await opened(oko, "/lessons");
    await button("Merge with another lesson").click();
    await button("Merge them").click();
    await sees("3 times in 3 sessions");

    await visit("/lessons?id=it-guessed");
    await current(page).getByRole("heading", { name: FORCED }).waitFor();
    await button("Drop this quote").first().dblclick();
    await told("Dropped the quote");
    await sees("2 times in 2 sessions");
    await button("Take back its merges and dropped quotes").click();
    await page.getByRole("button", { name: GUESSED }).waitFor();
  });

  it("have a guard whose backtest follows what is typed", async () => {
    const { oko } = await withLessons();
    const { page, button, choice, field, sees, told } = await opened(oko, "/lessons");
    await page.getByRole("button", { name: /(Write a|Edit the) guard/ }).click();
    await field("A command matches").fill("git push(");
    await page.locator("form").getByRole("alert").getByText("matches").waitFor();
    await field("A command matches").fill("git push");
    await sees("Would have fired 3 times");
    await field("A command matches").fill("git push --force");
    await sees("Would have fired 2 times in 2 sessions; you complained after 2");

    await choice("Then").selectOption("block");
    await button("Add the guard").click();
    await told("It will stop the agent");
    await sees("oko setup");
    expect(oko.stored("guards.json").guards).toMatchObject([{ matches: "git push --force", mode: "block" }]);
    await button("Remove the guard").click();
    await told("Removed the guard");
    expect(oko.stored("guards.json").guards).toEqual([]);
  });

  it("begin with what an agent proposed, which counts once it is accepted", async () => {
    const { oko, ids, file } = await withLessons();
    await prepared(
      oko,
      async ({ proposals }, moment) => {
        const wording = { title: "Forces pushes", rule: "Push with a lease." };
        await proposals.lesson({ by: "Codex", lessons: ["cause:it-forced"], ...wording });
        await proposals.cause({ by: "Codex", moment, cause: "It invented a price" });
      },
      ids[2],
    );
    const { page, button, sees, told } = await opened(oko, "/lessons");
    await current(page).getByText("Proposed by Codex").waitFor();
    await button("Accept").dblclick();
    await told("Accepted the proposal");
    await button("Adopt the rule").waitFor();
    await sees("Push with a lease.");
    expect(file("CLAUDE.md")).toBeUndefined();

    await page.getByRole("button", { name: "A cause for 1 moment" }).click();
    await button("Decline").click();
    await told("Declined");
    expect(oko.stored("frustration.json").moments.map(({ cause }) => cause)).toContain(GUESSED);
  });
});
