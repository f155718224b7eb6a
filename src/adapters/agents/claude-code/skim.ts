import { parseLine } from "../../transcripts/parsing/dialect.ts";
import { parseEmbedded } from "../../transcripts/parsing/json.ts";
import type { State } from "./state.ts";

// Quotes inside JSON strings are escaped, so these can match only the record's own structure.
const FIRST_TYPE = /^\{[^{]*?(?:"type":"([\w-]+)"|"attachment":\{"type":"(\w+)"|"(message)":\{)/;
const RESULT = /"content":\[\{"tool_use_id":"([\w-]+)","type":"tool_result","content":"/;
const RESULT_END = /"\}\]\},"uuid":"[\w-]+","timestamp":"([\w:.-]+)"$/;
const REPLY = /"isSidechain":false,[^{]*"message":\{"model":"(\w[\w.@:-]*)",[^{[]*"role":"assistant","content":(?=\[)/;
const REPLY_END = /^\],"stop_reason":(?:null|"(\w+)"),.*"type":"assistant","uuid":"[\w-]+","timestamp":"([\w:.-]+)"/;
const WHEREABOUTS = /"(?:cwd|gitBranch)":"(?:[^"\\]|\\.)*"/g;
const CONTENT_END = Buffer.from('],"stop_reason":');
const SECOND_COPY = Buffer.from(',"toolUseResult":');
const NEXT_BLOCK = Buffer.from('},{"');

const NEEDED = new Set([
  "user",
  "assistant",
  "message",
  "attachment",
  "queued_command",
  "queue-operation",
  "system",
  "ai-title",
  "custom-title",
  "worktree-state",
]);
/** For these it is enough to know that the call succeeded. */
const OUTPUT_UNUSED = new Set(["Read", "Grep", "Glob", "Edit", "MultiEdit", "TodoWrite"]);
const SECOND_COPY_USED = new Set(["Write", "AskUserQuestion"]);
const HEAD_BYTES = 560;
const TAIL_BYTES = 120;
const CLOSING_BRACE = 0x7d;

/**
 * Parses only what can yield an event. Most of a transcript is progress records, attachments, reasoning, file contents
 * and a second copy of each tool result. A line that is not laid out as expected is parsed whole.
 */
export function skim(line: Buffer, state: State): unknown {
  if (state.project === undefined || line[line.length - 1] !== CLOSING_BRACE) return parseLine(line);

  const head = line.toString("latin1", 0, HEAD_BYTES);
  const [, recordType, attachmentType, message] = FIRST_TYPE.exec(head) ?? [];
  const type = recordType ?? attachmentType ?? message;
  if (type && !NEEDED.has(type)) return undefined;
  if (type === "message") return plainReply(line, head) ?? parseLine(line);
  return (type === "user" ? plainResult(line, head, state) : undefined) ?? parseLine(line);
}

/** The record of a model's reply, without its token counts and without reasoning that stands alone. */
function plainReply(line: Buffer, head: string): unknown {
  const opening = REPLY.exec(head);
  const end = opening ? line.lastIndexOf(CONTENT_END) : -1;
  if (!opening || end === -1) return undefined;

  const tail = line.toString("latin1", end);
  const [, stop_reason, timestamp] = REPLY_END.exec(tail) ?? [];
  if (!timestamp || tail.includes('"isApiErrorMessage"')) return undefined;
  const start = opening.index + opening[0].length;
  const isThought = head.startsWith('[{"type":"thinking"', start) && !line.subarray(start, end).includes(NEXT_BLOCK);
  const content = isThought ? [] : parseEmbedded(line.toString("utf8", start, end + 1));
  const where = isThought ? {} : whereaboutsIn(head.slice(0, start) + tail);
  return content && { type: "assistant", timestamp, ...where, message: { model: opening[1], stop_reason, content } };
}

/** Nearly every reply names the same folder and branch as the one before. */
let latest = { fields: "{}", where: {} };

/** From the bytes around a reply's content, one character to a byte. */
function whereaboutsIn(envelope: string): object {
  const fields = `{${envelope.match(WHEREABOUTS)?.join() ?? ""}}`;
  if (fields !== latest.fields)
    latest = { fields, where: parseEmbedded(Buffer.from(fields, "latin1").toString()) as object };
  return latest.where;
}

/** The record of one successful tool result with no words beside it, less the parts that add nothing. */
function plainResult(line: Buffer, head: string, state: State): unknown {
  const id = RESULT.exec(head)?.[1];
  const call = id && state.calls.find((each) => each.id === id);
  const cut = call && !SECOND_COPY_USED.has(call.name) ? line.indexOf(SECOND_COPY) : -1;
  if (!call || cut === -1) return undefined;

  if (OUTPUT_UNUSED.has(call.name)) {
    const timestamp = RESULT_END.exec(line.toString("latin1", cut - TAIL_BYTES, cut))?.[1];
    const alone = timestamp && !line.subarray(0, cut).includes(NEXT_BLOCK);
    return alone
      ? { type: "user", timestamp, message: { content: [{ type: "tool_result", tool_use_id: id }] } }
      : undefined;
  }
  const record = parseEmbedded(`${line.toString("utf8", 0, cut)}}`) as Skimmed | undefined;
  const blocks = record?.message?.content;
  return blocks?.length === 1 && !blocks[0]?.is_error && record?.timestamp ? record : undefined;
}

interface Skimmed {
  timestamp?: unknown;
  message?: { content?: { is_error?: unknown }[] };
}
