import { once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import { claudeSession, talk } from "../support/claude.ts";
import { desktopIn, hook, payloadsIn } from "../support/hooks.ts";
import { installed } from "../support/oko.ts";

const FURY = "WHAT THE FUCK IS THIS, I TOLD YOU TO STOP BREAKING THE FUCKING BUILD";
const QUARREL = ["add a discount to the cart", "no, that is wrong, you broke the build", FURY];
const lately = () => ({ at: new Date(Date.now() - 60_000).toISOString() });

describe.runIf(process.platform === "linux")("oko watch", () => {
  it("lists the live sessions, and sends one notification with the handoff and no quote", async () => {
    const oko = installed();
    const { env, sent } = desktopIn(oko);
    claudeSession(oko, "calm", talk("add a discount to the cart"), lately());
    claudeSession(oko, "cross", talk(...QUARREL), lately());
    claudeSession(oko, "old", talk(...QUARREL));

    const runs = await Promise.all([1, 2].map(() => oko.runWith({ env }, "watch", "--json")));
    const watches = runs.map(({ stdout }) => JSON.parse(stdout));
    expect(watches[0].sessions).toMatchObject([{ session_id: "cross", level: "critical" }, { level: "low" }]);
    expect(watches.flatMap(({ notified }) => notified)).toEqual(["cross"]);
    expect(sent()).toEqual([expect.stringContaining("oko handoff cross")]);
    expect(sent()[0]).not.toMatch(/fuck|build/i);
  });

  it("sends none for a session that a hook saw first", async () => {
    const oko = installed();
    const { env, sent } = desktopIn(oko);
    const transcript_path = claudeSession(oko, "cross", talk(...QUARREL.slice(0, 2)), lately());
    const payload = { ...payloadsIn(oko, "claude-code").prompt, session_id: "cross", transcript_path, prompt: FURY };
    await hook(oko, "claude-code", payload, env);
    expect(sent()).toEqual([expect.stringContaining("oko handoff cross")]);

    claudeSession(oko, "cross", talk(...QUARREL), lately());
    const { stdout } = await oko.runWith({ env }, "watch", "--once");
    expect(stdout).toMatch(/critical[\s\S]*Next: oko handoff cross/);
    expect(sent()).toHaveLength(1);
  });

  it("keeps watching", async () => {
    const oko = installed({ OKO_CHANNELS: "none" });
    const watch = oko.start(["watch", "--interval", "1"]);
    onTestFinished(async () => watch.kill() && (await once(watch, "close")));
    const screen = async () => String(await once(watch.stdout, "data"));
    expect(await screen()).toContain("No session");
    claudeSession(oko, "fresh", talk("add a discount to the cart"), lately());
    expect(await screen()).toContain("fresh");
  });
});
