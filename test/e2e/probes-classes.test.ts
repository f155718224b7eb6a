import { appendFileSync, existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { claudeLog, claudeSession, tool, user } from "../support/claude.ts";
import { repository } from "../support/git.ts";
import { installed } from "../support/oko.ts";
import { commitProbe, processProbe } from "../support/probes.ts";
import { hasPs, startTool } from "../support/programs.ts";

const declareExample = (oko, name, repo) =>
  oko.runWith({ cwd: repo.path }, "probes", "declare", "--file", resolve(`examples/probes/${name}.json`));
const declare = (oko, probe) => oko.json("probes", "declare", "--file", oko.write("probe.json", JSON.stringify(probe)));
const write = async (oko) => (await oko.json("probes", "run", "--write")).probes[0];
const refused = () =>
  tool("Bash", { command: "git add -A && git commit -m x" }, "Exit code 1\nhusky - pre-commit script failed", {
    failed: true,
  });

async function expectRefusedClose(oko, id, revision) {
  await oko.json("defects", "repair", id, "--revision", revision);
  expect(await oko.refusal("defects", "close", id)).toMatchObject({ code: "occurrences-remain" });
}

it("takes a missing object from first occurrence to a refused close to a clean close", async () => {
  const [oko, repo] = [installed(), repository()];
  const revision = repo.commit();
  repo.stage("kept");
  repo.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},submodule`);
  repo.lose(repo.stage('odd "name"\n.txt'));
  await declareExample(oko, "missing-objects", repo);

  expect((await oko.json("probes", "run")).probes).toMatchObject([{ rows: 2, new: 1, class: null, action: "record" }]);
  expect(["defects.json", "probes.json"].filter((file) => existsSync(join(oko.data, file)))).toEqual([]);
  const { class: id } = await write(oko);
  expect((await oko.json("defects", "show", id)).evidence).toMatchObject([
    { index: repo.path, path: 'odd "name"\n.txt' },
  ]);

  await expectRefusedClose(oko, id, revision);
  const remaining = ["probes", "remaining", "--name", "missing-objects", "--after", revision];
  expect((await oko.run(...remaining)).code).toBe(1);
  repo.git("hash-object", "-w", 'odd "name"\n.txt');
  expect(await oko.json(...remaining)).toMatchObject({ remaining: [] });
  expect(await oko.json("defects", "close", id)).toMatchObject({ status: "closed" });
});

it.runIf(hasPs)("takes a stray process from first occurrence to a refused close to a clean close", async () => {
  const oko = installed();
  const directory = join(oko.home, "my tools");
  const { pid, stop } = await startTool(directory, `stray-tool-of-test-${process.pid}`);
  await declare(oko, processProbe({ directories: ["~/my tools"] }));

  const result = await write(oko);
  expect(result).toMatchObject({ rows: 1, action: "record", new_occurrences: [{ pid, directory }] });
  await expectRefusedClose(oko, result.class, "v1; touch shell-ran");
  await stop();
  expect(await oko.json("defects", "close", result.class)).toMatchObject({ status: "closed" });
  expect(existsSync(join(oko.home, "shell-ran"))).toBe(false);
});

it("takes refused commits from adoption to a refused close to a clean close", async () => {
  const [oko, repo] = [installed(), repository()];
  const transcript = claudeSession(oko, "s1", [user("commit it"), refused()]);
  await declareExample(oko, "hook-refusals", repo);
  expect(await write(oko)).toMatchObject({ rows: 0 });

  appendFileSync(transcript, claudeLog([refused()], { at: "2026-03-03T00:00:00Z", first: 3 }));
  const result = await write(oko);
  expect(result).toMatchObject({ rows: 1, action: "record" });
  await expectRefusedClose(oko, result.class, repo.commit("2026-03-02T00:00:00Z"));

  await oko.json("defects", "repair", result.class, "--revision", repo.commit("2026-03-04T00:00:00Z"));
  const damaged = oko.write(".claude/projects/shop/s2.jsonl", "not a transcript\n");
  expect(await oko.refusal("defects", "close", result.class)).toMatchObject({
    code: "completion-failed",
    message: expect.stringContaining(damaged),
  });
  rmSync(damaged);
  expect(await oko.json("defects", "close", result.class)).toMatchObject({ status: "closed" });
});

it("follows a transcript that was indexed by path, until it is deleted", async () => {
  const oko = installed();
  const transcript = oko.write("elsewhere/s1.jsonl", claudeLog([user("commit it")]));
  await oko.json("index", "sync", transcript);
  await declare(oko, commitProbe());
  await write(oko);
  appendFileSync(transcript, claudeLog([refused()], { first: 1 }));
  expect(await write(oko)).toMatchObject({ new: 1 });
  rmSync(transcript);
  expect(await write(oko)).toMatchObject({ rows: 0 });
});
