import { once } from "node:events";
import { watch } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, it } from "vitest";
import { acknowledged, contents, livedIn } from "./lived-in.ts";

const KILLS_EACH = 7;

/** Runs a command, killing it `delay` ms after it first touches its data. Gives how long it ran from that touch. */
async function touching(oko, args, delay) {
  const watcher = watch(oko.data);
  const child = oko.start(args, { stdio: "ignore" });
  let touched = performance.now();
  watcher.once("change", () => {
    touched = performance.now();
    if (delay !== undefined) setTimeout(() => child.kill("SIGKILL"), delay);
  });
  const [code, signal] = await once(child, "exit");
  watcher.close();
  return { code, killed: signal === "SIGKILL", span: performance.now() - touched };
}

it("ends where a clean run would after each writing command is killed", { timeout: 3_600_000 }, async () => {
  const { oko, commands, reset } = await livedIn();
  const since = new Date().toISOString();
  const before = acknowledged(contents(oko, since));
  const fractions = fc.sample(fc.noBias(fc.nat(1000)), 5000).map((value) => value / 1000);
  expect(commands.length * KILLS_EACH).toBeGreaterThanOrEqual(200);

  for (const args of commands) {
    reset();
    let { code, span } = await touching(oko, args);
    expect(code, args.join(" ")).toBe(0);
    const clean = contents(oko, since);
    const kept = before.filter((id) => acknowledged(clean).includes(id));

    for (let kills = 0; kills < KILLS_EACH; ) {
      reset();
      const { killed } = await touching(oko, args, span * fractions.pop());
      if (killed) kills++;
      else span *= 0.7;

      const left = contents(oko, since);
      expect(acknowledged(left), args.join(" ")).toEqual(expect.arrayContaining(kept));
      if (isDeepStrictEqual(left, clean)) continue;
      const again = await oko.run(...args);
      expect(contents(oko, since), `${args.join(" ")}: ${again.stderr}`).toEqual(clean);
    }
  }
});
