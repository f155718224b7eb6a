import axe from "axe-core";
import { describe, expect, it } from "vitest";
import { CHROMIUM } from "../support/chromium.mjs";
import { recorded } from "../support/desktop.ts";
import { opened } from "../support/desktop-page.ts";
import { installed } from "../support/oko.ts";

if (!CHROMIUM) process.stderr.write("Skipping the desktop's browser tests: there is no chromium on PATH.\n");

const SCREENS = {
  Activity: "By model",
  Frustration: "What led to it",
  Defects: "Moments linked to it",
  Lessons: "Where it came from",
  Sessions: "Conversation",
  Probes: "Preview",
  Routines: "Receipts",
};

describe.skipIf(!CHROMIUM)("the desktop in a browser", { timeout: 400_000 }, () => {
  it("walks a moment through cause, answer and reopen", async () => {
    const oko = installed();
    const quote = "<script>throw new Error('ran')</script><img src=x> again?!";
    await recorded(oko, quote);
    const { page, faults, button, told, submit } = await opened(oko);
    const stored = () => oko.stored("frustration.json").moments[0];

    expect(await page.getByRole("blockquote").textContent()).toBe(quote);
    expect(await button("Answer with a revision").isDisabled()).toBe(true);
    await page.keyboard.press("a");
    await told("Name the cause first");
    await button("Name the cause").click();
    await submit("What did the agent do?", " ");
    expect(await page.locator("form").getByRole("alert").textContent()).toContain("The cause is empty");

    await page.getByLabel("What did the agent do?").fill("It skipped the test");
    await page.getByRole("combobox", { name: "Defect" }).selectOption("new");
    await page.getByLabel("Product").fill("shop");
    await page.getByLabel("Title").fill("Skips pass review");
    await submit("Observed", "A skipped test was merged");
    await told("Named the cause");
    expect(stored()).toMatchObject({ cause: "It skipped the test", defect: oko.stored("defects.json").defects[0].id });

    await button("Answer with a revision").click();
    await submit("Revision", "abc123");
    await told("Answered");
    expect(stored()).toMatchObject({ answered_in: "abc123", answered_at: expect.any(String) });

    await button("The answer did not hold — reopen").click();
    await submit("Why did the answer not hold?", "It did it again");
    await told("Reopened");
    expect(stored()).not.toHaveProperty("answered_at");
    expect(stored().history).toMatchObject([{ event: "reopened", reason: "It did it again", answered_in: "abc123" }]);
    expect(faults).toEqual([]);
  });

  it("follows the CLI, triages by keyboard and keeps its filter across a reload", async () => {
    const oko = installed();
    const { page, faults, button, told, submit } = await opened(oko);
    const causes = () => oko.stored("frustration.json").moments.map(({ cause }) => cause);
    const press = (key) => page.keyboard.press(key);
    await page.getByText("No sessions yet").waitFor();

    await oko.json("frustration", "cause", await recorded(oko, "first"), "--cause", "It guessed the API");
    await recorded(oko, "second", 2);
    await recorded(oko, "third", 3);
    await page.getByRole("link", { name: "Frustration 2 unexplained" }).waitFor();
    await button("Unexplained").click();
    await page.waitForURL((url) => url.searchParams.has("state") && !url.searchParams.has("token"));
    await page.reload();
    await page.getByRole("blockquote").getByText("third").waitFor();

    await press("d");
    await submit("Why was this not frustration?", "A joke");
    await told("Dismissed 1 moment");
    expect(causes()).toHaveLength(2);
    await press("u");
    await told("Restored 1 moment");
    await page.getByRole("blockquote").getByText("third").waitFor();

    await press("x");
    await page.getByText("1 moment selected").waitFor();
    await press("j");
    await page.getByRole("button", { name: "second" }).and(page.locator("[aria-current=true]")).waitFor();
    await press("x");
    await page.getByText("2 moments selected").waitFor();
    await press("c");
    await page.getByLabel("What did the agent do?").fill("api");
    await page.getByRole("option", { name: "It guessed the API" }).waitFor();
    for (const key of ["ArrowDown", "Enter", "Enter"]) await press(key);
    await page.getByText("Every moment has a cause").waitFor();
    expect(causes()).toEqual(Array(3).fill("It guessed the API"));
    expect(faults).toEqual([]);
  });

  it("has no serious accessibility violation on any screen, light or dark", async () => {
    const { page, faults, told } = await opened(installed(), ["demo", "--desktop"]);
    await page.evaluate(axe.source);
    const check = async (place) => {
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await page.evaluate("axe.run({ preload: false })");
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        faults.push(...serious.map(({ id, nodes }) => `${place}, ${colorScheme}: ${id} at ${nodes[0].html}`));
      }
    };

    await page.getByRole("heading", { name: "Suggested cause" }).waitFor();
    await page.keyboard.press("s");
    await told("Accepted the suggested cause of 1 moment");
    await page.keyboard.press("c");
    await page.getByLabel("What did the agent do?").fill("");
    await page.getByRole("listbox", { name: "Earlier causes" }).waitFor();
    await check("the cause form");

    for (const [name, heading] of Object.entries(SCREENS)) {
      await page.getByRole("navigation").getByRole("link", { name }).click();
      await page.getByRole("heading", { name: heading, exact: true }).waitFor();
      await check(name);
    }
    expect(faults).toEqual([]);
  });
});
