import type { TranscriptEvent } from "../../ports/events.ts";
import type { Cursor, Passage, SessionHeader, Survey, TranscriptFile, Transcripts } from "../../ports/transcripts.ts";

interface Log {
  session: SessionHeader;
  events: TranscriptEvent[];
  /** Changes when the log is written anew, which voids its cursors. */
  edition: number;
  failure?: string;
}

export class MemoryTranscripts implements Transcripts {
  parser = 1;
  private readonly logs = new Map<string, Log>();
  private editions = 0;

  write(path: string, session: SessionHeader, events: readonly TranscriptEvent[]): void {
    this.logs.set(path, { session, events: [...events], edition: ++this.editions });
  }

  append(path: string, events: readonly TranscriptEvent[]): void {
    this.logs.get(path)?.events.push(...events);
  }

  /** Makes reading fail with this cause, or succeed again. */
  fail(path: string, failure: string | undefined): void {
    const log = this.logs.get(path);
    if (log) log.failure = failure;
  }

  delete(path: string): void {
    this.logs.delete(path);
  }

  async survey(): Promise<Survey> {
    const files = [...this.logs].map(([path, { edition, events, failure }]) => ({
      path,
      agent: "memory",
      parser: this.parser,
      stamp: `${edition}:${events.length}:${failure ?? ""}`,
      modifiedAt: events.at(-1)?.at ?? "1970-01-01T00:00:00.000Z",
      bytes: JSON.stringify(events).length,
    }));
    return { files, unreadable: [], places: [{ agent: "memory", path: "memory", found: files.length }] };
  }

  async *read(file: TranscriptFile, cursor: Cursor): AsyncIterable<Passage> {
    const log = this.logs.get(file.path);
    if (!log) return;
    if (log.failure) throw new Error(log.failure);
    const [edition, read] = (cursor ?? []) as number[];
    const fromStart = edition !== log.edition;
    const events = structuredClone(log.events.slice(fromStart ? 0 : read));
    yield { session: log.session, fromStart, events, skipped: [], cursor: [log.edition, log.events.length] };
  }
}
