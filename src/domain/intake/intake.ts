import type { Catalogue } from "../../ports/catalogue.ts";
import type { Session } from "../../ports/history.ts";
import type { Survey, Transcripts } from "../../ports/transcripts.ts";
import type { Progress } from "../progress.ts";
import type { Grouping } from "../projects/grouping.ts";
import { isExcluded } from "../sessions/filter.ts";
import type { Indexer, IndexOptions } from "./indexer.ts";
import type { LastSync } from "./last-sync.ts";
import { type SyncReport, SyncTally } from "./sync-report.ts";
import { isOutdated, type Upgrade } from "./upgrade.ts";

export interface IntakeSettings {
  host: string;
  exclude: readonly string[];
  /** Further folders to search on every sync. */
  folders: readonly string[];
}

export class Intake {
  constructor(
    private readonly transcripts: Transcripts,
    private readonly catalogue: Catalogue,
    private readonly indexer: Indexer,
    private readonly grouping: Grouping,
    private readonly upgrade: Upgrade,
    private readonly settings: IntakeSettings,
    private readonly lastSync: LastSync,
  ) {}

  /** The transcripts on this machine, and where they were looked for. */
  async survey(paths: readonly string[] = [], known?: readonly Session[]): Promise<Survey> {
    const named = [...this.settings.folders, ...paths];
    return this.transcripts.survey({
      usual: true,
      named,
      projects: this.foldersOf(known ?? (await this.catalogue.sessions())),
    });
  }

  async sync(
    paths: readonly string[] = [],
    progress?: Progress,
    afterNewest?: IndexOptions["afterNewest"],
  ): Promise<SyncReport> {
    const tally = new SyncTally();
    const known = await this.grouping.regroup();
    const searched = new Set(this.foldersOf(known));
    await this.index(await this.survey(paths, known), tally, { progress, afterNewest });
    if (known.some(isOutdated)) await this.catchUpOnOlder(tally, progress);

    // The sessions just indexed can name projects that keep transcripts of their own.
    const now = tally.sessions.size > 0 ? await this.catalogue.sessions() : known;
    const projects = this.foldersOf(now).filter((project) => !searched.has(project));
    if (projects.length > 0)
      await this.index(await this.transcripts.survey({ usual: false, named: [], projects }), tally);
    await this.lastSync.note();
    return tally.report();
  }

  /** Indexes these files or folders alone, and tells which sessions they hold. `again` reads unchanged files too. */
  async syncOnly(paths: readonly string[], again = false): Promise<SyncReport & { session_ids: string[] }> {
    const tally = new SyncTally();
    await this.index(await this.transcripts.survey({ usual: false, named: paths, projects: [] }), tally, { again });
    return { ...tally.report(), session_ids: [...tally.sessions] };
  }

  /** After an upgrade, a transcript that was once named by its path is read again too, if it is still there. */
  private async catchUpOnOlder(tally: SyncTally, progress?: Progress): Promise<void> {
    const outdated = (await this.catalogue.sessions()).filter(
      (each) => isOutdated(each) && each.host === this.settings.host,
    );
    const named = [...new Set(outdated.map(({ transcript }) => transcript))];
    const { files } = await this.transcripts.survey({ usual: false, named, projects: [] });
    await this.indexer.index(files, tally, { progress });
    tally.moments += await this.upgrade.run();
  }

  private index({ files, unreadable }: Survey, tally: SyncTally, options?: IndexOptions): Promise<void> {
    for (const { path, cause } of unreadable) tally.failed(path, cause);
    return this.indexer.index(files, tally, options);
  }

  /** Some agents keep their history in the folder that they run in, whichever of a project's that is. */
  private foldersOf(sessions: readonly Session[]): string[] {
    const { host, exclude } = this.settings;
    const here = sessions.filter((each) => each.host === host && !isExcluded(each, exclude));
    return [...new Set(here.flatMap(({ project, worktree }) => [project, worktree].flatMap((each) => each ?? [])))];
  }
}
