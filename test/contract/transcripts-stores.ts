import { mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "libsql";
import { writeFile } from "../support/transcripts.ts";

/** Writes SQLite tables, each given as a list of rows. A cell that holds an object is stored as JSON. */
export function writeDatabase(path, tables, journal = "delete") {
  mkdirSync(dirname(path), { recursive: true });
  const database = new Database(path);
  database.exec(`PRAGMA journal_mode = ${journal}; PRAGMA synchronous = OFF`);
  for (const [table, rows] of Object.entries(tables)) {
    const columns = Object.keys(rows[0]);
    database.exec(`CREATE TABLE IF NOT EXISTS ${table} (${columns})`);
    for (const row of rows)
      database.exec(`INSERT INTO ${table} (${columns}) VALUES (${columns.map((name) => literal(row[name]))})`);
  }
  database.close();
  return path;
}

function literal(cell) {
  if (cell === null || cell === undefined || typeof cell === "number") return String(cell ?? "NULL");
  const bytes = Buffer.from(typeof cell === "string" || Buffer.isBuffer(cell) ? cell : JSON.stringify(cell));
  return `CAST(x'${bytes.toString("hex")}' AS TEXT)`;
}

export const OPENCODE = JSON.parse(readFileSync("test/fixtures/opencode/export.json", "utf8"));

const numbered = (prefix, index) => `${prefix}_${String(index).padStart(3, "0")}`;

export function opencodeTables({ info, messages } = OPENCODE) {
  const session_id = info.id;
  const idOf = (index) => numbered(`msg_${session_id}`, index);
  return {
    session: [{ id: session_id, parent_id: info.parentID, directory: info.directory, time_created: info.time.created }],
    message: messages.map(({ info: data }, index) => ({
      id: idOf(index),
      session_id,
      time_created: data.time.created,
      data,
    })),
    part: messages.flatMap(({ parts }, index) =>
      parts.map((data, position) => ({ id: numbered("prt", position), message_id: idOf(index), session_id, data })),
    ),
  };
}

/** `path` is the session's file. */
export function writeOpencodeStorage(path) {
  const write = (record, ...names) => writeFile(`${join(path, "../../..", ...names)}.json`, JSON.stringify(record));
  const { message, part } = opencodeTables();
  for (const { id, session_id, data } of message) write(data, "message", session_id, id);
  for (const { id, message_id, data } of part) write(data, "part", message_id, id);
  return writeFile(path, JSON.stringify(OPENCODE.info));
}

export const cursorTool = (name, params, result, more = {}) => ({
  type: 2,
  toolFormerData: {
    name,
    status: "completed",
    params: JSON.stringify(params),
    result: JSON.stringify(result),
    ...more,
  },
});

const BUBBLES = [
  { type: 1, text: "fix the failing test", createdAt: "2026-09-21T14:01:00.000Z" },
  { type: 2, text: "On it.", modelInfo: { modelName: "composer-2" } },
  cursorTool("read_file_v2", { targetFile: "cart.test.js" }, {}),
  cursorTool("search_replace", { relativeWorkspacePath: "cart.test.js", oldString: "equal", newString: "ok" }, {}),
  cursorTool("run_terminal_command_v2", { command: "npm test" }, { output: "1 failing", exitCode: 1 }),
  cursorTool("run_terminal_cmd", { command: "git push" }, {}, { userDecision: "rejected" }),
  { type: 1, text: "put the assertion back", createdAt: "2026-09-21T14:02:00.000Z" },
];

/** The rows of one chat, with the messages stored in reverse so that only the chat's own list gives their order. */
export function cursorCells(id, bubbles = BUBBLES, chat = {}) {
  const order = bubbles.map((_, index) => ({ bubbleId: `b${index}` }));
  return [
    { key: `composerData:${id}`, value: { fullConversationHeadersOnly: order, ...chat } },
    ...bubbles.map((value, index) => ({ key: `bubbleId:${id}:b${index}`, value })).reverse(),
  ];
}

export function writeCursorStore(path) {
  const call = { toolCallId: "c1", toolName: "Shell" };
  const blobs = [
    { role: "system", content: "You are an agent." },
    { role: "user", content: "<user_info>\nWorkspace Path: /home/user/shop\n</user_info>" },
    Buffer.from([0x0a, 0xff, 0x00, 0x12]),
    { role: "user", content: [{ type: "text", text: "<user_query>\nfix the failing test\n</user_query>" }] },
    { role: "assistant", content: [{ type: "tool-call", ...call, args: { command: "npm test" } }] },
    { role: "tool", content: [{ type: "tool-result", ...call, result: "Exit code: 1\n\n1 failing" }] },
    { role: "user", content: "<user_query>\nput the assertion back\n</user_query>" },
  ];
  const meta = Buffer.from(JSON.stringify({ agentId: "5e55-cursor" })).toString("hex");
  return writeDatabase(path, { meta: [{ key: "0", value: meta }], blobs: blobs.map((data) => ({ data })) });
}
