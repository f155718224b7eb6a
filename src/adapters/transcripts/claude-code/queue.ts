import type * as z from "zod";
import type { Instant } from "../../../ports/clock.ts";
import type { EventBody, TranscriptEvent } from "../../../ports/events.ts";
import { textOf } from "../reading/shapes.ts";
import { remember, takeOut } from "../reading/tools.ts";
import type { attachmentRecord, queueRecord } from "./records.ts";
import type { Queued, State } from "./state.ts";
import { userText } from "./text.ts";
import { turnOf } from "./user.ts";

const SLASH_COMMAND = /^\/[\w:-]+(\s|$)/;

const queueId = ({ at }: Queued, state: State) => `${state.id} queued ${at}`;

/** A message that the running turn absorbs gets no user record: in some versions the queue holds its only copy. */
export function queueEvents(
  record: z.infer<typeof queueRecord>,
  at: Instant | undefined,
  state: State,
): TranscriptEvent[] {
  const text = textOf(record.content);
  state.queuedSince ??= at;
  if (record.operation === "enqueue") remember(state.queue, { text, at });
  if (record.operation === "popAll") state.queue = state.queue.filter((queued) => !typedWords(queued.text));
  if (record.operation !== "dequeue" && record.operation !== "remove") return [];

  const queued = takeOut(state.queue, (each) => text === "" || each.text === text);
  const delivered = record.operation === "remove" && (record.reason ?? "absorbed").startsWith("absorbed");
  const words = delivered && queued && !queued.attached && typedWords(queued.text);
  if (!words || SLASH_COMMAND.test(words)) return [];
  remember(state.absorbed, { text: words, at: queued.at });
  return [{ type: "turn", text: words, id: queueId(queued, state), at: queued.at }];
}

export function attachmentEvents(
  record: z.infer<typeof attachmentRecord>,
  at: Instant | undefined,
  state: State,
): EventBody[] {
  const { type, commandMode = "prompt", prompt, origin, isMeta } = record.attachment;
  const human = commandMode === "prompt" && !isMeta && (origin?.kind ?? "human") === "human";
  const text = type === "queued_command" && human && typedWords(textOf(prompt));
  if (!text) return [];

  const turn = turnOf(text, record, at, state);
  const counted = takeOut(state.absorbed, (each) => each.text === text);
  if (!counted) {
    // Its `remove` line may still come, and must neither count it again nor take another message's place.
    const waiting = state.queue.find((each) => each.text.trim() === text);
    if (waiting) waiting.attached = true;
    return [turn];
  }
  // A fork copies the attachment and not the queue, so the turn must be known by the attachment's id.
  return turn.id ? [{ type: "alias", text, was: queueId(counted, state), id: turn.id }] : [];
}

function typedWords(raw: string): string | undefined {
  const event = userText(raw);
  return event?.type === "turn" ? event.text : undefined;
}
