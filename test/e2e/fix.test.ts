import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { claudeSession, talk } from "../support/claude.ts";
import { modelServer } from "../support/language-models.ts";
import { installed } from "../support/oko.ts";

const SAID = [
  ["you forgot the changelog", "don't commit to main, make a branch first"],
  ["please update the changelog too", "why is this on main? it should be on a feature branch"],
  ["this needs a changelog entry", "we never commit directly to main, create a branch"],
  ["the changelog is missing this change", "not on main please, use a new branch for this"],
];

async function reminded() {
  const oko = installed();
  const file = oko.write("shop/CLAUDE.md", "# Shop\n");
  for (const [index, said] of SAID.entries())
    claudeSession(oko, `s${index}`, talk(`add page ${index}`, ...said), {
      cwd: join(oko.home, "shop"),
      at: `2026-03-0${index + 1}T10:00:00Z`,
    });
  return { oko, first: (await oko.run()).stdout, rules: () => readFileSync(file, "utf8") };
}

/** A question ends with its last key. A line to edit follows one, and starts by moving the cursor. */
const ASKED = /q quit|n not now|(?<=q quit\s+.)\[1G/;

/** Runs `oko fix` in a terminal, and types the next of `keys` at each question. */
async function pressing(oko, keys) {
  const line = `'${process.execPath}' '${resolve("dist/oko.js")}' fix`;
  const child = spawn("script", ["-qec", line, "/dev/null"], {
    env: { ...oko.environment, NO_COLOR: "1", TERM: "xterm" },
    cwd: oko.home,
  });
  let [screen, pressed] = ["", 0];
  child.stdout.setEncoding("utf8").on("data", (text) => {
    screen += text;
    while (pressed < screen.split(ASKED).length - 1) child.stdin.write(keys[pressed++] ?? "q");
  });
  await once(child, "close");
  return { screen, pressed };
}

test.runIf(process.platform === "linux")("the first screen names the lessons, and one key settles each", async () => {
  const { oko, first, rules } = await reminded();
  expect(first).toMatch(/What your agent keeps doing[\s\S]*In 4 sessions of shop[\s\S]*Next: oko fix/);
  const { screen } = await pressing(oko, "axn");
  expect(screen).toContain("The rule is in ~/shop/CLAUDE.md");
  expect(rules().match(/<!-- oko correction/g)).toHaveLength(1);
  const { decided } = await oko.json("rules", "digest", "--all");
  expect(decided.map(({ status }) => status).sort()).toEqual(["adopted", "rejected"]);
});

test.runIf(process.platform === "linux")("no key is lost after a rule or its file is edited", async () => {
  const { oko } = await reminded();
  const clearLine = "\x15";
  const keys = ["e", `${clearLine}Keep it tidy.\r`, "f", `${clearLine}shop/RULES.md\r`, "r", "q"];
  expect((await pressing(oko, keys)).pressed).toBe(keys.length);
  expect(readFileSync(join(oko.home, "shop/RULES.md"), "utf8")).toContain("Keep it tidy.");
});

test("without a terminal nothing is adopted or sent until a flag says so", async () => {
  const { oko, rules } = await reminded();
  expect([(await oko.json("fix")).offers.length, rules()]).toEqual([2, "# Shop\n"]);
  const [{ id }] = (await oko.json("rules", "digest")).proposals;
  expect((await oko.run("rules", "show", id)).stdout.match(/s\d:\d/g)).toHaveLength(4);
  const server = await modelServer();
  const { stdout, stderr } = await oko.runWith({ env: server.env("openai") }, "rules", "refine", "--json");
  expect([JSON.parse(stdout).error.code, stderr]).toEqual(["not-confirmed", expect.stringContaining("This sends")]);
  expect(server.requests).toEqual([]);
  await oko.json("fix", "--adopt", "--top", "2");
  expect(rules()).toMatch(/changelog/i);
  expect(rules()).toMatch(/branch/);
});

test("a rule of a project that has gone is written only into a file that the operator names", async () => {
  const { oko } = await reminded();
  rmSync(join(oko.home, "shop"), { recursive: true });
  const own = join(oko.home, ".claude", "CLAUDE.md");
  const [{ id }] = (await oko.json("rules", "digest")).proposals;
  expect((await oko.run("fix")).stdout).toContain(`Next: oko fix ${id} --adopt --into FILE`);
  for (const words of [
    ["fix", "--adopt", "--top", "2"],
    ["rules", "adopt", id],
  ]) {
    expect(JSON.parse((await oko.run(...words, "--json")).stdout).error.code).toBe("no-rule-file");
  }
  expect(existsSync(own)).toBe(false);
  await oko.json("fix", id, "--adopt", "--into", own);
  expect(readFileSync(own, "utf8")).toContain(id);
});
