import * as z from "zod";
import type { Clock, Instant } from "../../ports/clock.ts";
import type { Registers } from "../../ports/registers.ts";
import { holdsNoWords, type Register } from "../register.ts";
import { instant } from "../time.ts";

const note = z.looseObject({ version: z.literal(1), at: instant.optional(), owed: z.literal(true).optional() });

export const LAST_SYNC: Register<z.infer<typeof note>> = {
  name: "last-sync",
  version: 1,
  schema: note,
  empty: { version: 1 },
  erase: holdsNoWords,
  merge: "stays-on-its-machine",
};

/** When this machine last looked through all of its transcripts. */
export class LastSync {
  constructor(
    private readonly local: Registers,
    private readonly clock: Clock,
  ) {}

  async at(): Promise<Instant | undefined> {
    return (await this.local.read(LAST_SYNC)).at;
  }

  /** Whether a sync was promised and none has ended since. */
  async isOwed(): Promise<boolean> {
    return (await this.local.read(LAST_SYNC)).owed === true;
  }

  async owe(): Promise<void> {
    await this.local.update(LAST_SYNC, (stored) => [{ ...stored, owed: true as const }, undefined]);
  }

  async note(): Promise<void> {
    const at = await this.clock.now();
    await this.local.update(LAST_SYNC, ({ owed: _owed, ...stored }) => [{ ...stored, at }, undefined]);
  }
}
