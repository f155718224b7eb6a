import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { installed } from "../support/oko.ts";
import { acknowledged, contents, livedIn } from "./lived-in.ts";

it("refuses clearly on a full disk, loses nothing, and goes on when there is room", { timeout: 3_600_000 }, async ({
  skip,
}) => {
  const small = installed();
  mkdirSync(small.data);
  const mounted = spawnSync("mount", ["-t", "tmpfs", "-o", "size=8m,mode=700", "tmpfs", small.data]).status === 0;
  skip(!mounted, "mounting a small disk needs root on Linux");
  onTestFinished(() => void spawnSync("umount", ["--lazy", small.data]));

  const { oko, commands, reset } = await livedIn(small);
  const before = acknowledged(contents(oko));
  const filler = join(oko.data, "filler");
  let refusals = 0;

  for (const args of commands) {
    reset();
    await oko.json(...args);
    const clean = contents(oko);
    // With no room a store cannot even be opened for writing; with a little, a write fails half-way.
    for (const room of [0, 48 * 1024]) {
      reset();
      const { bavail, bsize } = statfsSync(oko.data);
      writeFileSync(filler, Buffer.alloc(bavail * bsize - room));
      const { code, stdout, stderr } = await oko.run(...args);
      rmSync(filler);

      const left = contents(oko);
      expect(acknowledged(left)).toEqual(
        expect.arrayContaining(before.filter((id) => acknowledged(clean).includes(id))),
      );
      if (code !== 0) {
        refusals++;
        expect(stdout + stderr, args.join(" ")).toMatch(/Cannot\s+write/);
        if (!isDeepStrictEqual(left, clean)) await oko.run(...args);
      }
      expect(contents(oko), args.join(" ")).toEqual(clean);
    }
  }
  expect(refusals).toBeGreaterThanOrEqual(commands.length);
});
