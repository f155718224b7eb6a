import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { harness } from "../../../src/app/container/harness.ts";
import { command, edit, indexed, prose, turn } from "../../support/events.ts";
import {
  CHANGELOG,
  firingsBothWays,
  LINT_FIRST,
  NO_SWALLOWING,
  OFF_MAIN,
  SHOP,
  USE_PNPM,
} from "../../support/guards.ts";

const FIX = edit("src/cart.ts", "sum", "total");
const SWALLOWING = edit("src/new.ts", "", "save().catch(() => {})", "create");
const INSTALLING = [turn("add left-pad"), command("npm install left-pad"), prose()];

describe("a backtest", () => {
  it("counts firings, their sessions, and those that the operator complained about", async () => {
    const oko = harness();
    await indexed(oko, "a", [...INSTALLING, turn("No! We use pnpm here."), prose()]);
    await indexed(oko, "b", [...INSTALLING, turn("now the tax is wrong"), command("npm i"), prose()], {
      at: "2026-06-02T10:00Z",
    });
    await indexed(oko, "c", INSTALLING, { project: "/home/user/blog" });
    const backtest = await oko.guards.test({ guard: { ...USE_PNPM, project: SHOP } });
    expect(backtest).toMatchObject({ firings: 3, sessions: 2, corrected: 1, advice: "warn" });
    expect(backtest.by_session).toMatchObject([
      { session_id: "a", firings: 1 },
      { session_id: "b", firings: 2 },
    ]);
    expect(backtest.examples[0]).toMatchObject({
      ordinal: 1,
      evidence: "npm install left-pad",
      complaint: "No! We use pnpm here.",
    });
  });

  it("advises by whether the operator minded", async () => {
    const adviceAfter = async (words) => {
      const oko = harness();
      const rounds = Array.from({ length: 12 }, (_, n) => [turn(`${words} ${n}`), command("npm i"), prose()]);
      await indexed(oko, "a", rounds);
      return (await oko.guards.test({ guard: USE_PNPM })).advice;
    };
    expect([await adviceAfter("pnpm, I said"), await adviceAfter("next step")]).toEqual(["block", "none"]);
  });

  it("advises against a guard that never fired, once the history is long enough to tell", async () => {
    const adviceAfter = async (length) => {
      const oko = harness();
      await indexed(oko, "a", Array.from({ length }, (_, n) => [turn(`step ${n}`), command("pnpm i"), prose()]).flat());
      return (await oko.guards.test({ guard: USE_PNPM })).advice;
    };
    expect([await adviceAfter(29), await adviceAfter(30)]).toEqual(["warn", "none"]);
  });

  it("takes the branch from the transcript, and says when there is none", async () => {
    const oko = harness();
    const commit = (fields, output = "") => ({ ...command("git commit", "passed", output), ...fields });
    await indexed(oko, "a", [
      turn("go"),
      commit({ branch: "main" }),
      { ...command("git switch -c tax"), branch: "main" },
      commit({ branch: "main" }),
    ]);
    await indexed(oko, "b", [turn("start"), commit({}), commit({}, "[main 1a2b3c4] Fix")]);
    expect(await oko.guards.test({ guard: OFF_MAIN })).toMatchObject({ firings: 2, replayed: { unjudged: 1 } });
  });

  it("falls back on the digest where a transcript is gone, and says so", async () => {
    const oko = harness();
    await indexed(oko, "a", [...INSTALLING, turn("save it"), SWALLOWING, prose()]);
    oko.transcripts.delete("/logs/a");
    expect(await oko.guards.test({ guard: USE_PNPM })).toMatchObject({ firings: 1, replayed: { from_digest: 2 } });
  });

  it("says how many sessions edit only outside a known project", async () => {
    const oko = harness();
    oko.transcripts.write("/logs/a", { id: "a" }, [turn("fix it"), FIX, prose()]);
    await indexed(oko, "b", [turn("mend it"), edit("/elsewhere/src/cart.ts", "a", "b"), prose()]);
    expect((await oko.guards.test({ guard: LINT_FIRST })).replayed).toMatchObject({ sessions: 0, unplaced: 2 });
  });

  it("leaves out a forgotten session, and masks secrets", async () => {
    const oko = harness();
    await indexed(oko, "a", INSTALLING);
    await indexed(oko, "b", [turn("sign in"), command(`npm i --token=ghp_${"a1B2".repeat(9)}`)]);
    await oko.sessions.forget({ id: "a" });
    const { examples } = await oko.guards.test({ guard: USE_PNPM });
    expect(examples).toMatchObject([{ session_id: "b", evidence: expect.not.stringContaining("a1B2") }]);
  });

  it("fires exactly as the hooks do", async () => {
    const guards = [
      USE_PNPM,
      OFF_MAIN,
      NO_SWALLOWING,
      LINT_FIRST,
      CHANGELOG,
      { ...LINT_FIRST, name: "first", before: "^git commit" },
    ];
    const runs = ["npm i", "pnpm lint", "git commit", "echo a >> src/a.ts", "rm src/new.ts"].map((line) => ({
      ...command(line),
      branch: "main",
    }));
    const steps = [...runs, command("pnpm lint", "failed"), FIX, SWALLOWING, edit("CHANGELOG.md", "", "a"), prose()];
    const request = fc.tuple(
      fc.constantFrom("go on", "fix main", "tax"),
      fc.array(fc.constantFrom(...steps), { maxLength: 6 }),
      fc.boolean(),
    );
    const fired = new Set();
    const agree = fc.asyncProperty(fc.array(request, { minLength: 1, maxLength: 5 }), async (requests) => {
      const events = requests.flatMap(([text, work, finishes]) => [
        turn(text),
        ...work,
        ...(finishes ? [prose()] : []),
      ]);
      const { live, tested } = await firingsBothWays(guards, events);
      expect(live).toEqual(tested);
      for (const [index, firings] of live.entries()) if (firings > 0) fired.add(index);
    });
    await fc.assert(agree, { seed: 1, numRuns: 30 });
    expect(fired.size).toBe(guards.length);
  });
});
