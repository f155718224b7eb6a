import { mkdirSync, realpathSync, rmdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { AGENTS } from "../../../src/adapters/agents/agents.ts";
import { DiskRuleFiles } from "../../../src/adapters/rule-files/disk-rule-files.ts";
import { Placement } from "../../../src/domain/lessons/placement.ts";
import { scratch } from "../../support/scratch.ts";

/** `agents` has one name for each session in the project `shop`. */
function machine(agents, texts = {}) {
  const home = realpathSync(scratch());
  const project = join(home, "shop");
  mkdirSync(project);
  for (const [name, text] of Object.entries(texts)) writeFileSync(join(project, name), text);
  const sessions = agents.map((agent) => ({ agent, project, operator_turns: 1, started_at: "2026-06-01T10:00:00Z" }));
  const files = new DiskRuleFiles(AGENTS, { home, env: {}, platform: "linux" });
  const placement = new Placement({ sessions: async () => sessions }, files);
  const places = async (...projects) =>
    (await placement.placesFor({ projects })).places.map((place) => place.files.map((file) => relative(home, file)));
  return { home, project, files, placement, places };
}

const [CLAUDE, CODEX] = ["claude-code", "codex"];

test.each([
  ["only Claude Code, no file", [CLAUDE], {}, ["CLAUDE.md"]],
  ["only Claude Code, both files", [CLAUDE], { "CLAUDE.md": "x", "AGENTS.md": "x" }, ["CLAUDE.md"]],
  ["only Claude Code, which falls back", [CLAUDE], { "AGENTS.md": "x" }, ["AGENTS.md"]],
  ["a personal file that hides the fallback", [CLAUDE], { "AGENTS.md": "x", "CLAUDE.local.md": "x" }, ["CLAUDE.md"]],
  ["two agents, no file", [CLAUDE, CODEX], {}, ["AGENTS.md"]],
  ["two agents, one importing", [CLAUDE, CODEX], { "CLAUDE.md": "@AGENTS.md", "AGENTS.md": "x" }, ["AGENTS.md"]],
  ["two agents, each its own", [CLAUDE, CLAUDE, CODEX], { "CLAUDE.md": "x" }, ["CLAUDE.md", "AGENTS.md"]],
  ["a second agent that was tried once", [...Array(20).fill(CLAUDE), CODEX], { "CLAUDE.md": "x" }, ["CLAUDE.md"]],
])("%s", async (_, agents, texts, names) => {
  const { project, places } = machine(agents, texts);
  expect((await places(project))[0]).toEqual(names.map((name) => join("shop", name)));
});

test.skipIf(process.platform === "win32")("a link is written once, at its target", async () => {
  const { project, places } = machine([CLAUDE, CODEX], { "AGENTS.md": "x" });
  symlinkSync("AGENTS.md", join(project, "CLAUDE.md"));
  expect((await places(project))[0]).toEqual([join("shop", "AGENTS.md")]);
});

test("a lesson of several projects is offered for the operator's own file, and no missing folder is offered", async () => {
  const { home, project, places } = machine([CLAUDE]);
  expect(await places(project, join(home, "gone"))).toEqual([
    [join(".claude", "CLAUDE.md")],
    [join("shop", "CLAUDE.md")],
  ]);
});

test("a lesson whose one project has gone has no file until the operator chooses one", async () => {
  const { home, project, placement } = machine([CLAUDE]);
  expect((await placement.placesFor({ projects: [project] })).into).toEqual([join(project, "CLAUDE.md")]);
  rmdirSync(project);
  expect(await placement.placesFor({ projects: [project] })).toEqual({
    places: [{ files: [join(home, ".claude", "CLAUDE.md")] }],
    into: undefined,
  });
});

test("a new file imports the one that it would hide", async () => {
  const { project, files } = machine([CLAUDE], { "AGENTS.md": "x" });
  const openings = ["CLAUDE.md", ".claude/CLAUDE.md", "GEMINI.md"].map((name) => files.openingOf(join(project, name)));
  expect(await Promise.all(openings)).toEqual(["@AGENTS.md\n", "@../AGENTS.md\n", ""]);
});
