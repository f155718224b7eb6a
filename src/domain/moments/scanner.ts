import type { Catalogue, Due } from "../../ports/catalogue.ts";
import type { Exchange } from "../../ports/history.ts";
import type { Registers } from "../../ports/registers.ts";
import { MOMENTS } from "./register.ts";
import { rescan } from "./rescan.ts";

const SESSIONS_PER_WRITE = 4000;

/** Carries what the catalogue knows into the register. */
export class Scanner {
  constructor(
    private readonly registers: Registers,
    private readonly catalogue: Catalogue,
  ) {}

  /** Scans every session that changed since its last scan, and counts the new moments. */
  async scanDue(): Promise<number> {
    const due = await this.catalogue.due();
    let recorded = 0;
    for (let start = 0; start < due.length; start += SESSIONS_PER_WRITE) {
      const sessions: Due[] = due.slice(start, start + SESSIONS_PER_WRITE);
      recorded += await this.scan(sessions.map(({ session_id }) => session_id));
      await this.catalogue.settle(sessions);
    }
    return recorded;
  }

  /** The turns are read under the register's lock, so that a slower scan cannot undo a newer one. */
  scan(sessionIds: readonly string[]): Promise<number> {
    return this.registers.update(MOMENTS, async (register) => {
      const sessions = new Map<string, Exchange[]>();
      for (const id of sessionIds) sessions.set(id, await this.catalogue.exchanges(id));
      return rescan(register, sessions);
    });
  }
}
