import { describe, expect, it } from "vitest";
import { CHROMIUM } from "../support/chromium.mjs";
import { claudeSession, talk, tool, user } from "../support/claude.ts";
import { recorded } from "../support/desktop.ts";
import { opened } from "../support/desktop-page.ts";
import { installed } from "../support/oko.ts";

describe.skipIf(!CHROMIUM)("the desktop's screens", { timeout: 400_000 }, () => {
  it.each(["current", "selected"])("keep a form open when the %s moment leaves the list", async (which) => {
    const oko = installed();
    await recorded(oko, "older");
    const id = await recorded(oko, "newer", 2);
    const { page, told } = await opened(oko);
    await page.goto(new URL("/frustration?state=unexplained", page.url()).href);
    await page.getByRole("blockquote").getByText("newer").waitFor();
    if (which === "selected") {
      await page.keyboard.press("x");
      await page.getByRole("button", { name: "older" }).click();
    }
    await page.keyboard.press("c");
    await page.getByLabel("What did the agent do?").fill("It ");

    await oko.json("frustration", "cause", id, "--cause", "Named meanwhile");
    await page.getByRole("definition").getByText("1", { exact: true }).waitFor();
    await page.keyboard.type("dropped the test\n");
    await told("Named the cause");
    await page.getByRole("blockquote").getByText("older").waitFor();
    await page.getByText("Select all 1").waitFor();
    const causes = oko.stored("frustration.json").moments.map(({ quote, cause }) => [quote, cause]);
    expect(Object.fromEntries(causes)).toEqual({ older: undefined, newer: "It dropped the test" });
  });

  it("take a key with Caps Lock, from a Cyrillic keyboard, and after a filter was picked", async () => {
    const oko = installed();
    await recorded(oko, "older");
    await recorded(oko, "newer", 2);
    const { page } = await opened(oko);
    const shown = (quote) => page.getByRole("blockquote").getByText(quote).waitFor();
    await shown("newer");

    await page.dispatchEvent("body", "keydown", { key: "J", code: "KeyJ" });
    await shown("older");
    await page.dispatchEvent("body", "keydown", { key: "л", code: "KeyK" });
    await shown("newer");
    await page.getByLabel("Period").press("j");
    await shown("older");
    expect(await page.getByLabel("Period").inputValue()).toBe("");
  });

  it("lay out each line of a quote in the direction of most of its words", async () => {
    const oko = installed();
    const quote = "npm test עדיין לא עובד!\nError: no such file שלום.txt\nשוב";
    await recorded(oko, quote);
    const { page } = await opened(oko);
    const directions = (place) => place.evaluateAll((all) => all.map((each) => getComputedStyle(each).direction));

    expect(await page.getByRole("blockquote").textContent()).toBe(quote);
    expect(await directions(page.getByRole("blockquote").locator("[dir]"))).toEqual(["rtl", "ltr", "rtl"]);
    expect(await directions(page.getByRole("listitem").getByText("npm test"))).toEqual(["rtl"]);
  });

  it("lead from unread prompts to their rates, and tell like-named folders apart", async () => {
    const oko = installed();
    const reads = ["/a/shop/cart.ts", "/a/shop-api/cart.ts"].map((file_path) => tool("Read", { file_path }));
    const quarrel = [user("fix the parser"), ...reads, ...talk("why is it broken", "FIX THE PARSER!")];
    claudeSession(oko, "s1", quarrel, { cwd: "/a/shop" });
    claudeSession(oko, "s2", talk("add a receipt"), { cwd: "/b/shop" });
    await oko.json("index", "sync");
    const { page, button } = await opened(oko);
    const link = (name) => page.getByRole("link", { name, exact: true });

    await page.getByRole("heading", { name: "What led to it" }).waitFor();
    expect(await page.locator("dd code").allTextContents()).toEqual(["cart.ts", "/a/shop-api/cart.ts"]);
    await link("4 prompts unread").click();
    await button("Read 4 prompts").click();
    await link("b/shop").waitFor();
    await page.getByRole("combobox", { name: "Agent" }).selectOption("claude-code");
    await link("a/shop").click();
    await page.waitForURL((url) => url.pathname === "/frustration");
    expect(Object.fromEntries(new URL(page.url()).searchParams)).toMatchObject({
      project: "/a/shop",
      agent: "claude-code",
    });
  });

  it("show a new defect whatever the filter was", async () => {
    const { page, button, told, submit } = await opened(installed());
    await page.getByRole("link", { name: "Defects" }).click();
    await button("Closed").click();
    await button("Record a defect").click();
    await page.getByLabel("Product").fill("shop");
    await page.getByLabel("Title").fill("Skips pass review");
    await submit("Observed", "A skipped test was merged");
    await told("Recorded the defect");
    expect(await page.getByRole("region", { name: "Current defect" }).getByRole("heading").textContent()).toBe(
      "Skips pass review",
    );
  });

  it("show a probe's caveat", async () => {
    const oko = installed();
    const probe = {
      name: "all",
      product: "shop",
      shape: "a signal",
      source: "signals",
      key: ["at"],
      evidence: ["name"],
    };
    await oko.json("probes", "declare", "--file", oko.write("probe.json", JSON.stringify(probe)));
    const [{ caveat }] = (await oko.json("probes", "run")).probes;
    const { page, button, told } = await opened(oko);
    await page.getByRole("link", { name: "Probes" }).click();
    await button("Preview all").click();
    await told("Ran 1 probe");
    expect(await page.getByRole("region", { name: "Current probe" }).textContent()).toContain(caveat);
  });
});
