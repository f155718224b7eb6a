import { parseEmbedded } from "../reading/json.ts";
import { parseLine } from "../reading/log.ts";
import type { State } from "./state.ts";

// Quotes inside JSON strings are escaped, so these patterns can match only the record's own structure.
const TOP_TYPE = /^\{[^{]*?"type":"([\w-]+)"/;
const ATTACHMENT_TYPE = /^\{[^{]*"attachment":\{"type":"(\w+)"/;
const RESULT_OF = /"tool_use_id":"([\w-]+)"/;
const SECOND_COPY = Buffer.from(',"toolUseResult":');

const NEEDED_TYPES = new Set(["user", "assistant", "attachment", "queue-operation", "system"]);
const NEED_SECOND_COPY = new Set(["Write", "AskUserQuestion"]);
const HEAD_BYTES = 600;

/**
 * Parses only what can yield an event. Most of a transcript is progress records, attachments and a second copy of
 * each tool result. Any line that is not laid out as expected is parsed whole.
 */
export function skim(line: Buffer, state: State): unknown {
  if (!state.understood || line.at(-1) !== "}".charCodeAt(0)) return parseLine(line);

  const head = line.toString("latin1", 0, HEAD_BYTES);
  const attachment = ATTACHMENT_TYPE.exec(head)?.[1];
  const type = TOP_TYPE.exec(head)?.[1];
  if (attachment ? attachment !== "queued_command" : type && !NEEDED_TYPES.has(type)) return undefined;
  return (type === "user" ? withoutSecondCopy(line, head, state) : undefined) ?? parseLine(line);
}

function withoutSecondCopy(line: Buffer, head: string, state: State): unknown {
  const id = RESULT_OF.exec(head)?.[1];
  const call = state.calls.find((each) => each.id === id);
  const cut = call && !NEED_SECOND_COPY.has(call.name) ? line.indexOf(SECOND_COPY) : -1;
  if (cut === -1) return undefined;

  // The fields after the cut matter only for an error or for words beside the result.
  const record = parseEmbedded(`${line.toString("utf8", 0, cut)}}`) as PlainResult | undefined;
  const blocks = record?.message?.content;
  return blocks?.length === 1 && !blocks[0]?.is_error && record?.timestamp ? record : undefined;
}

interface PlainResult {
  timestamp?: unknown;
  message?: { content?: { is_error?: unknown }[] };
}
