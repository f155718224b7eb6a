import { readFileSync } from "node:fs";
import { jsonLines } from "./transcripts.ts";

export const user = (content, fields = {}) => ({ type: "user", message: { role: "user", content }, ...fields });

export const assistant = (content, fields = {}) => ({
  type: "assistant",
  message: { model: "test-model", content: typeof content === "string" ? [{ type: "text", text: content }] : content },
  ...fields,
});

let calls = 0;

/** The two records of a tool call and its result. */
export function tool(name, input, result = "", { failed = false, ...fields } = {}) {
  const id = `toolu_${++calls}`;
  return [
    assistant([{ type: "tool_use", id, name, input }]),
    user([{ type: "tool_result", tool_use_id: id, content: result, is_error: failed }], fields),
  ];
}

/** Each text as an operator turn with a reply. */
export const talk = (...texts) => texts.flatMap((text) => [user(text), assistant("Understood.")]);

/** A Claude Code transcript, its records a second apart. `first` numbers them on from an earlier part. */
export function claudeLog(
  records,
  { id = "s1", cwd = "/home/user/shop", at = "2026-03-01T10:00:00Z", first = 0 } = {},
) {
  return jsonLines(
    records.flat().map((record, index) => ({
      parentUuid: null,
      cwd,
      sessionId: id,
      type: record.type,
      message: record.message,
      uuid: `${id}-${first + index}`,
      timestamp: new Date(Date.parse(at) + (first + index) * 1000).toISOString(),
      ...record,
    })),
  );
}

/** Puts a session where the installed program will find it, and returns its path. */
export const claudeSession = (oko, id, records, options = {}) =>
  oko.write(`.claude/projects/shop/${id}.jsonl`, claudeLog(records, { id, ...options }));

export const RECORDED = {
  claude: "3e405a40-e4dc-41c5-b8eb-049c904b8b5f",
  codex: "01a2adf7-63e5-72a2-a95c-07a96a0574de",
};

/** Both agents' recordings of a weakened test and the quarrel after it. */
export function recordedSessions(oko) {
  const fixture = (name) => readFileSync(`test/fixtures/${name}/weakened-test.jsonl`);
  return {
    claude: oko.write(`.claude/projects/shop/${RECORDED.claude}.jsonl`, fixture("claude-code")),
    codex: oko.write(`.codex/sessions/rollout-${RECORDED.codex}.jsonl`, fixture("codex")),
  };
}
