import { cpSync } from "node:fs";
import { expect, it } from "vitest";
import { installed } from "../support/oko.ts";
import { commitProbe } from "../support/probes.ts";

it.each([
  ["claude", ["pre-commit: lint failed"]],
  ["codex", ["index.lock", "pre-commit: lint failed"]],
  ["opencode", ["pre-commit: lint failed"]],
  ["pi", ["pre-commit: lint failed"]],
  ["gemini", []],
])("finds each refused commit in the recordings of %s once, forks included", async (agent, outputs) => {
  const oko = installed();
  cpSync(`../shared/transcripts/recorded/${agent}`, oko.home, { recursive: true });
  await oko.json("probes", "declare", "--file", oko.write("probe.json", JSON.stringify(commitProbe())));
  const { stdout } = await oko.run("probes", "remaining", "--name", "refused", "--after", "2020-01-01", "--json");
  expect(JSON.parse(stdout).remaining).toMatchObject(
    outputs.map((text) => ({ output: expect.stringContaining(text) })),
  );
});
