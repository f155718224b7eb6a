import { appendFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { claudeLog, claudeSession, RECORDED, recordedSessions, talk, user } from "../support/claude.ts";
import { installed } from "../support/oko.ts";

const sync = (oko, ...paths) => oko.json("index", "sync", ...paths);
const textsOf = async (oko, id) => (await oko.json("sessions", "show", id)).turns.map(({ text }) => text);

describe("oko index sync", () => {
  it("waits for a half-written line, counts a bad one, and reports an unknown file", async () => {
    const oko = installed();
    const [path, last] = [claudeSession(oko, "s1", talk("one")), claudeLog([user("two")], { first: 2 })];
    appendFileSync(path, `not json\n${last.slice(0, 40)}`);
    const strange = oko.write(".claude/projects/shop/strange.jsonl", '{"kind":"new"}\n');
    symlinkSync(dirname(path), join(dirname(path), "loop"), "junction");

    const report = await sync(oko);
    expect(report).toMatchObject({
      sessions: 1,
      skipped_lines: 1,
      frustration_unreadable: [{ session_id: "strange", path: strange }],
    });
    appendFileSync(path, last.slice(40));
    expect(await sync(oko)).toMatchObject({ sessions: 1, skipped_lines: 0 });
    expect(await textsOf(oko, "s1")).toEqual(["one", "two"]);
  });

  it("counts a fork's history and a moved file once, and outlives the transcripts", async () => {
    const oko = installed();
    const { codex } = recordedSessions(oko);
    oko.write(".claude/projects/shop/0-fork.jsonl", readFileSync("test/fixtures/claude-code/fork.jsonl"));
    expect(await sync(oko)).toMatchObject({ sessions: 3, frustration_moments: 2 });
    mkdirSync(join(oko.home, ".codex/archived_sessions"));
    renameSync(codex, join(oko.home, ".codex/archived_sessions/rollout-moved.jsonl"));
    expect(await sync(oko)).toMatchObject({ frustration_moments: 0 });

    rmSync(join(oko.home, ".claude"), { recursive: true });
    expect(await textsOf(oko, "0-fork")).toEqual(["try another approach"]);
    expect(await textsOf(oko, RECORDED.codex)).toHaveLength(18);
    expect(await oko.json("frustration", "scan", RECORDED.claude)).toMatchObject({
      frustration_moments: 0,
      moments: [{ repeats: 1 }],
    });
  });

  it("gives the same on several threads and in several processes at once", async () => {
    const oko = installed();
    for (let index = 0; index < 200; index++)
      claudeSession(oko, `s${index}`, talk(`fix ${index} now`, `fix ${index} now`));
    oko.write(".claude/projects/shop/strange.jsonl", "[]\n");
    const reports = await Promise.all([sync(oko), sync(oko), sync(oko)]);
    expect(reports.reduce((sum, { frustration_moments }) => sum + frustration_moments, 0)).toBe(200);
    expect(reports.map(({ frustration_unreadable }) => frustration_unreadable.length)).toEqual([1, 1, 1]);
    const { sessions } = await oko.json("sessions", "list");
    expect(sessions.map(({ operator_turns, moments }) => [operator_turns, moments])).toEqual(Array(200).fill([2, 1]));
  });

  it("recognises a named file by content, and refuses a path that is not there", async () => {
    const oko = installed();
    const path = oko.write("saved/chat.txt", readFileSync("test/fixtures/codex/weakened-test.jsonl"));
    expect(await oko.json("frustration", "scan", path)).toMatchObject({
      session_id: RECORDED.codex,
      frustration_moments: 1,
    });
    expect(await oko.refusal("index", "sync", "nowhere")).toMatchObject({ code: "no-such-path" });
  });
});

describe("what is indexed", () => {
  const filesHolding = (oko, word) =>
    readdirSync(oko.data, { recursive: true, withFileTypes: true }).filter(
      (entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(word),
    );

  it("leaves out an excluded project, unless a variable says otherwise", async () => {
    const oko = installed();
    claudeSession(oko, "s1", talk("zebrafish"), { cwd: join(oko.home, "secret", "app") });
    expect(await oko.json("config", "set", "exclude", "./secret/")).toMatchObject({
      value: [join(oko.home, "secret")],
    });
    expect(await sync(oko)).toMatchObject({ sessions: 0 });
    expect(filesHolding(oko, "zebrafish")).toEqual([]);
    await oko.runWith({ env: { OKO_EXCLUDE: "other" } }, "index", "sync");
    expect(await textsOf(oko, "s1")).toEqual(["zebrafish"]);
  });

  it("is searched, and erased from the disk when it is forgotten", async () => {
    const oko = installed();
    const path = claudeSession(
      oko,
      "s1",
      talk("zebrafish 不要修改测试", "zebrafish 不要修改测试", "ZEBRAFISH 不要修改测试"),
    );
    await sync(oko);
    const found = await oko.json("sessions", "search", "测试", "--since", "2026-03-01", "--project", "shop");
    expect(found.turns.map(({ ordinal }) => ordinal)).toEqual([3, 2, 1]);
    await oko.json("frustration", "dismiss", oko.stored("frustration.json").moments[0].id, "--reason", "a joke");

    expect(await oko.json("sessions", "forget", "s1")).toMatchObject({ operator_turns: 3, moments: 1 });
    appendFileSync(path, claudeLog(talk("zebrafish again"), { first: 6 }));
    expect(await sync(oko)).toMatchObject({ sessions: 0 });
    expect(filesHolding(oko, "zebrafish")).toEqual([]);
  });

  it("is exported with formulas disarmed", async () => {
    const oko = installed();
    claudeSession(oko, "s1", talk('=HYPERLINK("x"),\nnow'));
    await sync(oko);
    expect(JSON.parse((await oko.run("export", "turns")).stdout)).toMatchObject({
      session_id: "s1",
      ordinal: 1,
      reading: null,
    });
    expect((await oko.run("export", "turns", "--format", "csv")).stdout).toContain(`,"'=HYPERLINK(""x""),\nnow",`);
  });
});
