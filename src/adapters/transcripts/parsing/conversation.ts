import type { Instant } from "../../../ports/clock.ts";
import type { EventBody, TranscriptEvent } from "../../../ports/events.ts";
import { causeOf } from "../../../ports/refusal.ts";
import type { Cursor, Passage, SessionHeader, SkippedLine } from "../../../ports/transcripts.ts";
import { newHash } from "./hash.ts";

/** A short stand-in for a text, safe as an object's key. */
export const fingerprint = (text: string) => newHash("sha1").update(text).digest("hex").slice(0, 12);

export const stamped = (events: TranscriptEvent[], at: Instant | undefined): TranscriptEvent[] =>
  events.map((event) => ({ ...event, at: event.at ?? at }));

/** A session that is read whole. In a store without lines, a skipped record's `line` is its message's position. */
export class Conversation {
  readonly events: TranscriptEvent[] = [];
  readonly skipped: SkippedLine[] = [];
  private understood = 0;

  constructor(public session?: SessionHeader) {}

  add(events: EventBody[], at?: Instant): void {
    for (const event of stamped(events, at)) this.events.push(event);
  }

  /** Runs one step, whose failure costs only that step. */
  attempt<T>(line: number, step: () => T): T | undefined {
    try {
      const result = step();
      this.understood++;
      return result;
    } catch (error) {
      this.skipped.push({ line, cause: causeOf(error) });
      return undefined;
    }
  }

  each<T>(messages: readonly T[], take: (message: T, line: number) => void): this {
    for (const [index, message] of messages.entries()) this.attempt(index + 1, () => take(message, index + 1));
    return this;
  }

  /** The one passage of a file that holds one session. */
  whole(): Passage {
    const [first] = this.skipped;
    if (first && this.understood === 0) throw new Error(`unknown shape: no message is understood (${first.cause})`);
    return this.passage(null);
  }

  passage(cursor: Cursor): Passage {
    const { events, skipped } = this;
    return { session: events.length > 0 ? this.session : undefined, fromStart: true, events, skipped, cursor };
  }
}

export interface StoredSession {
  id: string;
  /** Changes whenever the session does, and costs less than reading it. */
  version: string;
  read(): Conversation;
}

/** For a file with many sessions: each that differs from the cursor's record of it, and last the new cursor. */
export function* changedSessions(
  sessions: Iterable<StoredSession>,
  saved: Cursor,
  skipped: SkippedLine[] = [],
): Generator<Passage> {
  const known = new Set(Array.isArray(saved) ? saved : []);
  const marks: string[] = [];
  let [understood, doubted] = [false, false];
  for (const { id, version, read } of sessions) {
    const mark = fingerprint(`${id} ${version}`);
    marks.push(mark);
    const passage = known.has(mark) ? undefined : read().passage(saved);
    understood ||= !passage || passage.session !== undefined;
    doubted ||= Boolean(passage?.skipped.length);
    if (passage?.session) yield passage;
    else for (const line of passage?.skipped ?? []) skipped.push(line);
  }
  if (doubted && !understood) throw new Error(`unknown shape: no session is understood (${skipped[0]?.cause})`);
  yield { fromStart: false, events: [], skipped, cursor: marks };
}
