import type { Catalogue } from "../../ports/catalogue.ts";
import type { Clock } from "../../ports/clock.ts";
import type { Reader, ReaderProfile } from "../../ports/reader.ts";
import type { Restatements } from "../moments/restatements.ts";
import type { Scanner } from "../moments/scanner.ts";
import type { Backlog, TurnMessage } from "./backlog.ts";
import type { Tutor } from "./personal/tutor.ts";
import { ReaderRun, type ReadListener } from "./run.ts";
import { stopwatch } from "./stopwatch.ts";
import type { MeaningOptions, TurnMeanings } from "./turn-meanings.ts";

export interface ReadOptions extends MeaningOptions, ReadListener {
  /** Read the turns that have a reading, too. */
  again?: boolean;
}

export interface ReadReport {
  model: string;
  read: number;
  frustrated: number;
  failed: number;
  /** Why turns failed, each cause once. */
  failures: string[];
  unread: number;
  frustration_moments: number;
  /** False when `seconds` ran out before every turn in scope had been tried and had its meaning. */
  finished: boolean;
}

interface Needs {
  reader: Reader;
  tutor: Tutor;
  catalogue: Catalogue;
  backlog: Backlog;
  turnMeanings: TurnMeanings;
  scanner: Scanner;
  restatements: Restatements;
  clock: Clock;
}

/** A reader elsewhere may charge for each turn, so only a command that is about reading sends more than this. */
export const MOST_SENT_UNASKED = 100;
/** Recording moments rewrites their register, so it is not done after every batch. */
const SECONDS_BETWEEN_SCANS = 4;

export class Readings {
  constructor(private readonly needs: Needs) {}

  /** Newest first. Each batch is stored as it is read, so a run that is stopped loses one batch at most. */
  async read(options: ReadOptions = {}): Promise<ReadReport> {
    const { reader, tutor, catalogue, backlog, turnMeanings, scanner, restatements, clock } = this.needs;
    const { seconds = Infinity } = options;
    const elapsed = await stopwatch(clock);
    const profile = await reader.profile();
    const pending = await backlog.toRead(options);
    await tutor.refresh();
    const report = { model: profile.model, read: 0, frustrated: 0, failed: 0, frustration_moments: 0 };
    const run = new ReaderRun(reader, profile);
    const fetch = backlog.fetcher();

    let untried = pending.length;
    let scanned = 0;
    try {
      for (const turns of run.batches(pending, options)) {
        const batch = await fetch(turns);
        const readings = await this.store(run, batch);
        untried -= turns.length;
        report.read += readings.length;
        report.failed += batch.length - readings.length;
        report.frustrated += readings.filter(({ reading }) => reading.frustrated).length;
        const now = await elapsed();
        if (untried > 0 && now >= seconds) break;
        if (now - scanned < SECONDS_BETWEEN_SCANS) continue;
        report.frustration_moments += await scanner.scanDue();
        scanned = await elapsed();
      }
      // Turns that an earlier release read keep their readings, and get only their meanings.
      const rest = { limit: options.limit && options.limit - pending.length, seconds: seconds - (await elapsed()) };
      if (untried === 0) untried = await turnMeanings.complete({ ...options, ...rest });
    } finally {
      report.frustration_moments += await scanner.scanDue();
    }
    await restatements.complete();
    // A correction teaches nothing until its turn has a reading and a meaning, which it may only now have got.
    await tutor.refresh();
    const unread = (await catalogue.turns("unread")).length;
    return { ...report, failures: [...run.failures], unread, finished: untried === 0 };
  }

  /** What `read` would send, and where. */
  async plan(options: ReadOptions = {}): Promise<Pick<ReaderProfile, "model" | "destination"> & { turns: number }> {
    const { model, destination } = await this.needs.reader.profile();
    return { model, destination, turns: (await this.needs.backlog.toRead(options)).length };
  }

  /** The readings go first: a turn that is left without its meaning gets one at no charge. */
  private async store(run: ReaderRun, batch: readonly TurnMessage[]) {
    const results = await run.read(batch.map(({ message }) => message));
    const readings = batch.flatMap(({ session_id, key }, index) => {
      const reading = results[index];
      return reading ? [{ session_id, key, reading }] : [];
    });
    await this.needs.catalogue.saveReadings(readings);
    await this.needs.turnMeanings.give(batch);
    return readings;
  }
}
