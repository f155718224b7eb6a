import { describe, expect, it } from "vitest";
import { DAY, gate, HOUR, hosted, MINUTE } from "../../support/routines.ts";

const actionsOf = (jobs) => jobs.map(({ action }) => action);

describe("a tick", () => {
  it.each([
    ["skips", "2026-03-28T12:00Z", ["2026-03-29T01:30", "2026-03-30T00:30"]],
    ["repeats", "2026-10-24T12:00Z", ["2026-10-25T00:30", "2026-10-26T01:30"]],
  ])("fires once on the night that Warsaw %s 02:30", async (_, start, expected) => {
    const { create, routines, clock } = await hosted();
    clock.set(start);
    await create({ cron: "30 2 * * *", tz: "Europe/Warsaw" });
    for (let elapsed = 0; elapsed < 2 * DAY; elapsed += 10 * MINUTE) {
      clock.advance(10 * MINUTE);
      await routines.tick();
    }
    expect((await routines.jobs()).reverse().map(({ startedAt }) => startedAt.slice(0, 16))).toEqual(expected);
  });

  it("catches up once after a week asleep", async () => {
    const { create, routines, clock } = await hosted();
    await create();
    clock.advance(7 * DAY);
    expect(await routines.tick()).toMatchObject([{ state: "succeeded", dueAt: "2026-06-02T09:00:00.000Z" }]);
    expect(await routines.tick()).toEqual([]);
    expect(await routines.list()).toMatchObject([{ fireCount: 1, nextDueAt: "2026-06-09T09:00:00.000Z" }]);
  });

  it("fires once when several come at once, and not again when the clock is set back", async () => {
    const { create, routines, clock } = await hosted();
    await create();
    clock.set("2026-06-02T09:00Z");
    expect((await Promise.all([routines.tick(), routines.tick(), routines.tick()])).flat()).toHaveLength(1);
    clock.advance(-HOUR);
    await routines.tick();
    clock.advance(HOUR);
    await routines.tick();
    expect(await routines.jobs()).toHaveLength(1);
  });

  it("runs intake before delivery, whichever was made or due first", async () => {
    const { create, routines, clock } = await hosted();
    for (const [hour, action] of ["rules", "probes", "control", "index"].entries()) {
      await create({ action, cron: `0 ${hour} * * *` });
    }
    clock.advance(DAY);
    const jobs = await routines.tick();
    expect(actionsOf(jobs)).toEqual(["index", "control", "probes", "rules"]);
    expect(jobs.map(({ state, result }) => [state, ...Object.keys(result)])).toEqual(
      actionsOf(jobs).map((action) => ["succeeded", action]),
    );
  });

  it("lets no second tick deliver, or start intake again, while intake runs", async () => {
    const { create, routines, clock, transcripts } = await hosted();
    await create({ action: "rules" });
    await create({ action: "index" });
    const intake = gate(transcripts, "survey");
    clock.advance(DAY);
    const first = routines.tick();
    await intake.reached;
    clock.advance(DAY);
    expect(await routines.tick()).toEqual([]);
    intake.open();
    expect(actionsOf(await first)).toEqual(["index", "rules"]);
  });

  it("goes on after a job fails, and a fired schedule is no proof of success", async () => {
    const { create, routines, clock, registers } = await hosted();
    await create({ action: "probes" });
    await create({ action: "rules" });
    registers.documents.set("probe-declarations", "[]");
    clock.advance(DAY);
    expect(await routines.tick()).toMatchObject([
      { state: "failed", error: { code: "store-unreadable" } },
      { state: "succeeded" },
    ]);
    expect((await routines.list())[0]).toMatchObject({ fireCount: 1, lastJobState: "failed" });
  });
});
