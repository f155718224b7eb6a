import type { TranscriptEvent } from "../../../ports/events.ts";
import { fingerprint } from "../../transcripts/parsing/conversation.ts";

/** A model does not write this much twice in the very same words. */
const TELLING_REPLY = 200;

/**
 * A duplicated chat, a newer export of an old one and a session carried to another agent have other ids and times.
 * So a turn is known by the reply that it got, where that is long enough.
 */
export function knownByReplies(events: readonly TranscriptEvent[]): TranscriptEvent[] {
  const replies = new Map<TranscriptEvent, string>();
  let request: TranscriptEvent | undefined;
  for (const event of events) {
    if (event.type === "turn" || event.type === "prompt") request = event;
    else if (event.type === "prose" && request) replies.set(request, event.text);
  }

  const times = new Map<string, number>();
  return events.flatMap((event): TranscriptEvent[] => {
    const reply = replies.get(event)?.replace(/\s+/g, "") ?? "";
    if (event.type !== "turn" || reply.length < TELLING_REPLY) return [event];
    const mark = fingerprint(reply);
    times.set(mark, (times.get(mark) ?? 0) + 1);
    const id = `${mark} ${times.get(mark)}`;
    // What is stored or forgotten under the turn's time must still be found.
    return event.id ? [event, { type: "alias", text: event.text, was: event.id, id }] : [{ ...event, id }];
  });
}
