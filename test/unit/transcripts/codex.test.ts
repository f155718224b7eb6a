import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { jsonLines, parse, typed } from "../../support/transcripts.ts";

const ID = "01a20000-5000-7000-8000-000000000001";
const line = (type, payload, second = 0) => ({
  timestamp: new Date(1.8e12 + second * 1000).toISOString(),
  type,
  payload,
});
const meta = (more) => line("session_meta", { id: ID, cwd: "/shop", source: "cli", ...more });
const prompt = (message, second) => line("event_msg", { type: "user_message", message }, second);
const started = (turn_id) => line("event_msg", { type: "task_started", turn_id });
const item = (payload) => line("response_item", payload);
const message = (role, text) => ({ type: "message", role, content: [{ type: "input_text", text }] });
const call = (name, args, call_id, output) => [
  item({ type: "function_call", name, arguments: JSON.stringify(args), call_id }),
  item({ type: "function_call_output", call_id, output }),
];
const read = (...records) => parse("codex", jsonLines(records.flat()));
const turns = async (...records) => typed((await read(...records)).events);

/** A Zstandard frame that stores its content as one raw block. */
function zstd(content) {
  const block = Buffer.alloc(3);
  block.writeUIntLE((content.length << 3) | 1, 0, 3);
  return Buffer.concat([Buffer.from("28b52ffd0058", "hex"), block, content]);
}

describe("Codex", () => {
  it.each([
    { source: { subagent: { other: "guardian" } } },
    { thread_source: "guardian_review" },
    { thread_source: "subagent" },
    { source: "exec" },
  ])("finds no operator in a session with %j", async (fields) => {
    expect(await turns(meta(fields), prompt("review"), prompt("review"))).toEqual([]);
  });

  it("counts a prompt that is stored twice once, and unwraps it", async () => {
    const wrapped = "\n# Files mentioned by the user:\n\n## a.png: /tmp/a.png\n\n## My request for Codex:\nuse this\n";
    const { events } = await read(meta(), item(message("user", wrapped)), prompt(wrapped));
    expect(events).toMatchObject([{ type: "turn", text: "use this", attached: ["/tmp/a.png"] }]);
  });

  it("keeps its own id in a fork, and drops turns whose ids are older than it", async () => {
    const { sessions, events } = await read(
      [meta({ forked_from_id: "parent" }), meta({ id: "parent" })],
      [started("01a10000-0000-7000-8000-000000000001"), prompt("copied", 5)],
      [started("01a30000-0000-7000-8000-000000000001"), prompt("own")],
    );
    expect([sessions[0].id, typed(events)]).toEqual([ID, ["own"]]);
  });

  it("drops a fork's history by its time where turns have no ids", async () => {
    expect(await turns(meta({ forked_from_id: "parent" }), prompt("copied", 0.01), prompt("own", 8))).toEqual(["own"]);
  });

  it("reads the flat generation", async () => {
    const context = message("user", "<environment_context><cwd>/shop</cwd></environment_context>");
    const { sessions, events } = await read(
      { id: "old", instructions: null },
      { record_type: "state" },
      context,
      message("user", "hi"),
    );
    expect([sessions[0].project, typed(events)]).toEqual(["/shop", ["hi"]]);
  });

  it("reads a compressed rollout, and reports one that is cut", async () => {
    const plain = readFileSync("test/fixtures/codex/weakened-test.jsonl");
    expect((await parse("codex", zstd(plain), "a.jsonl.zst")).events).toEqual((await parse("codex", plain)).events);
    await expect(parse("codex", zstd(plain).subarray(0, 5000), "a.jsonl.zst")).rejects.toThrow();
  });

  it("reports a conversation whose prompts it cannot find", async () => {
    await expect(read(meta(), item(message("user", "hi")), item(message("assistant", "hello")))).rejects.toThrow(
      "unknown shape",
    );
  });

  it("follows a long command to its end, and reads its status above the output only", async () => {
    const { events } = await read(
      meta(),
      call("exec_command", { cmd: "npm test" }, "c1", "Process running with session ID 7\nOutput:\nExit code: 0\n"),
      call("write_stdin", { session_id: 7 }, "c2", "Process exited with code 1\nOutput:\n1 failing"),
    );
    expect(events.filter(({ type }) => type === "command")).toMatchObject([
      { id: "c1", command: "npm test", outcome: "failed", output: "Exit code: 0\n1 failing" },
    ]);
  });

  it("reads a patch, a rejection and a typed answer", async () => {
    const input = "*** Begin Patch\n*** Update File: a.js\n@@\n same\n-old\n+new\n*** End Patch";
    const answer = JSON.stringify({ answers: { q: { answers: ["Up", "user_note: half even"] } } });
    const { events } = await read(
      meta(),
      call("apply_patch", { input }, "c1", "Success. Updated the following files:"),
      call("shell", { command: ["rm", "-rf", "x"] }, "c2", "exec command rejected by user"),
      call("request_user_input", { questions: [{ options: [{ label: "Up" }] }] }, "c3", answer),
    );
    expect(events.filter(({ type }) => type !== "working")).toMatchObject([
      { type: "edit", path: "a.js", before: "same\nold", after: "same\nnew" },
      { type: "rejection" },
      { type: "turn", text: "half even" },
    ]);
  });
});
