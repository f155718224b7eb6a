import type { Catalogue, Position } from "../../ports/catalogue.ts";
import { causeOf } from "../../ports/refusal.ts";
import type { Pool } from "../../ports/threads.ts";
import type { TranscriptFile, Transcripts } from "../../ports/transcripts.ts";
import type { Scanner } from "../moments/scanner.ts";
import type { Progress } from "../progress.ts";
import type { Grouping } from "../projects/grouping.ts";
import { isExcluded } from "../sessions/filter.ts";
import { locate } from "./locate.ts";
import type { ParsedTranscript, ParseJob, ParserThreads, Resume } from "./parse-transcript.ts";
import type { SyncTally } from "./sync-report.ts";
import { grouped, newestOf, type Task } from "./tasks.ts";
import { versionOf } from "./version.ts";

export interface IndexOptions {
  /** Reads unchanged files too, from their start. */
  again?: boolean;
  progress?: Progress;
  /** When there is much to index, the newest transcripts go first, and the rest waits for this. */
  afterNewest?(): Promise<void>;
}

/** Moments and positions are written this often, so that a long sync that is killed does not start over. */
const GROUPS_PER_CHECKPOINT = 32;

/** Takes changed transcripts to the catalogue and the register, and only then moves their positions. */
export class Indexer {
  constructor(
    private readonly transcripts: Transcripts,
    private readonly threads: ParserThreads,
    private readonly catalogue: Catalogue,
    private readonly scanner: Scanner,
    private readonly grouping: Grouping,
    private readonly host: string,
    private readonly exclude: readonly string[],
  ) {}

  async index(files: readonly TranscriptFile[], tally: SyncTally, options: IndexOptions = {}): Promise<void> {
    const { again = false, progress, afterNewest } = options;
    const tasks = await this.changed(files, again);
    const newest = new Set(afterNewest ? newestOf(tasks) : []);
    if (newest.size === 0 || newest.size === tasks.length) return this.run(tasks, tally, progress);

    const part = (isNewest: boolean) => tasks.filter((task) => newest.has(task) === isNewest);
    await this.run(part(true), tally, progress);
    await afterNewest?.();
    progress?.(0, tasks.length - newest.size);
    await this.run(part(false), tally, progress);
  }

  private async run(tasks: readonly Task[], tally: SyncTally, progress?: Progress): Promise<void> {
    if (tasks.length === 0) return this.checkpoint([], tally);
    // Most syncs find nothing new, and so never load the signals and the shell's grammar.
    const { parseTranscript } = await import("./parse-transcript.ts");
    const groups = grouped(tasks);
    const here = (job: ParseJob) => parseTranscript(this.transcripts, job, this.exclude);
    const pool = groups.length > 1 ? await this.threads.start(here) : { run: here, close() {} };
    const read = (group: Task[] = []) => Promise.all(group.map((task) => this.read(task, pool, tally)));

    const locator = await this.grouping.locator();
    const reached: ParsedTranscript["position"][] = [];
    try {
      let next = read(groups[0]);
      let done = 0;
      for (const [index, group] of groups.entries()) {
        const current = next;
        next = read(groups[index + 1]);
        const parsed = (await current).flat();
        await locate(parsed, locator, this.exclude);
        reached.push(...(await this.store(parsed, tally)));
        if ((index + 1) % GROUPS_PER_CHECKPOINT === 0) await this.checkpoint(reached.splice(0), tally);
        done += group.length;
        progress?.(done, tasks.length);
      }
    } finally {
      pool.close();
    }
    await this.grouping.regroup();
    await this.checkpoint(reached, tally);
  }

  private async changed(files: readonly TranscriptFile[], again: boolean): Promise<Task[]> {
    const known = files.length === 0 || again ? [] : await this.catalogue.positions(this.host);
    const positions = new Map<string, Position>(known.map((position) => [position.path, position]));
    return files.flatMap((file) => {
      const position = positions.get(file.path);
      const stillExcluded = position?.excluded.every((project) => isExcluded({ project }, this.exclude));
      const resumable = position?.version === versionOf(file) && stillExcluded === true;
      const upgraded = position !== undefined && position.version !== versionOf(file);
      return resumable && position.stamp === file.stamp ? [] : [{ file, resumable, upgraded }];
    });
  }

  private async read(
    { file, resumable, upgraded }: Task,
    pool: Pool<ParseJob, ParsedTranscript | undefined>,
    tally: SyncTally,
  ): Promise<ParsedTranscript[]> {
    let sessionId: string | undefined;
    try {
      const saved = resumable ? await this.catalogue.resumption(this.host, file.path) : undefined;
      sessionId = saved?.session_id;
      const parsed = await pool.run({ file, resume: (saved?.state ?? null) as Resume | null });
      for (const session of parsed?.sessions ?? []) session.upgraded = upgraded;
      return parsed ? [parsed] : [];
    } catch (error) {
      tally.failed(file.path, causeOf(error), sessionId);
      return [];
    }
  }

  private async store(transcripts: readonly ParsedTranscript[], tally: SyncTally) {
    const { storeSession } = await import("./save.ts");
    return this.catalogue.transaction(async (catalogue) => {
      for (const { sessions, skipped, position } of transcripts) {
        tally.skip(position.path, skipped);
        for (const session of sessions) {
          if (await storeSession(catalogue, session, this.host)) tally.sessions.add(session.header.id);
        }
      }
      return transcripts.map(({ position }) => position);
    });
  }

  private async checkpoint(reached: readonly ParsedTranscript["position"][], tally: SyncTally): Promise<void> {
    tally.moments += await this.scanner.scanDue();
    if (reached.length > 0) await this.catalogue.savePositions(this.host, reached);
  }
}
