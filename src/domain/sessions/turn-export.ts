import type { Catalogue } from "../../ports/catalogue.ts";
import type { Instant } from "../../ports/clock.ts";
import type { Reading } from "../../ports/reader.ts";
import { type Filter, inPeriod, matches } from "./filter.ts";
import { isTurn } from "./turns.ts";

export interface ExportedTurn {
  session_id: string;
  ordinal: number;
  at: Instant;
  text: string;
  reading: Reading | null;
}

export class TurnExport {
  constructor(private readonly catalogue: Catalogue) {}

  /** Session by session, oldest first, so that only one is in memory at a time. */
  async *turns(filter: Filter): AsyncIterable<ExportedTurn> {
    const sessions = (await this.catalogue.sessions()).filter((session) => matches(session, filter));
    for (const { session_id } of sessions.reverse()) {
      for (const { ordinal, at, text, reading } of (await this.catalogue.exchanges(session_id)).filter(isTurn)) {
        if (inPeriod(at, at, filter)) yield { session_id, ordinal, at, text, reading };
      }
    }
  }
}
