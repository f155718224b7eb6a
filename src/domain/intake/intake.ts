import type { Catalogue, Position } from "../../ports/catalogue.ts";
import { causeOf } from "../../ports/refusal.ts";
import type { Survey, TranscriptFile, Transcripts } from "../../ports/transcripts.ts";
import type { Scanner } from "../moments/scanner.ts";
import type { Progress } from "../progress.ts";
import { isExcluded } from "../sessions/filter.ts";
import { Pass, type SyncReport } from "./pass.ts";
import { type Harvest, type Resume, readTranscript, versionOf } from "./read-transcript.ts";
import { storeDigest } from "./store.ts";

export interface IntakeSettings {
  host: string;
  exclude: readonly string[];
  /** Further folders to search on every sync. */
  folders: readonly string[];
}

/** Files are stored in groups, and each round of groups ends with the positions, so a killed sync resumes. */
const [FILES_PER_GROUP, GROUPS_PER_ROUND] = [64, 32];

export class Intake {
  constructor(
    private readonly transcripts: Transcripts,
    private readonly catalogue: Catalogue,
    private readonly scanner: Scanner,
    private readonly settings: IntakeSettings,
  ) {}

  /** The transcripts on this machine, and where they were looked for. */
  async survey(paths: readonly string[] = []): Promise<Survey> {
    const { host, exclude, folders } = this.settings;
    const projects = (await this.catalogue.projects(host)).filter((project) => !isExcluded(project, exclude));
    return this.transcripts.survey({ usual: true, named: [...folders, ...paths], projects });
  }

  async sync(paths: readonly string[] = [], progress?: Progress): Promise<SyncReport> {
    const pass = new Pass();
    const searched = new Set(await this.catalogue.projects(this.settings.host));
    await this.index(await this.survey(paths), pass, false, progress);

    // The sessions just indexed can name projects that keep transcripts of their own.
    const projects = (await this.catalogue.projects(this.settings.host)).filter((project) => !searched.has(project));
    await this.index(await this.transcripts.survey({ usual: false, named: [], projects }), pass, false);
    return pass.report();
  }

  /** Indexes these files or folders alone, and tells which sessions they hold. `again` reads unchanged files too. */
  async syncOnly(paths: readonly string[], again = false): Promise<SyncReport & { session_ids: string[] }> {
    const pass = new Pass();
    await this.index(await this.transcripts.survey({ usual: false, named: paths, projects: [] }), pass, again);
    return { ...pass.report(), session_ids: [...pass.sessions] };
  }

  private async index(survey: Survey, pass: Pass, again: boolean, progress?: Progress): Promise<void> {
    const { host } = this.settings;
    for (const { path, cause } of survey.unreadable) pass.failed(path, cause);
    const known = survey.files.length > 0 ? await this.catalogue.positions(host) : [];
    const positions = new Map(known.map((position) => [position.path, position]));
    const resumable = (file: TranscriptFile) => !again && this.isResumable(file, positions.get(file.path));
    const changed = survey.files.filter((file) => !resumable(file) || positions.get(file.path)?.stamp !== file.stamp);

    let done = 0;
    do {
      const reached: Harvest["position"][] = [];
      for (let group = 0; group < GROUPS_PER_ROUND && done < changed.length; group++) {
        const files = changed.slice(done, done + FILES_PER_GROUP);
        const harvests = await Promise.all(files.map((file) => this.read(file, resumable(file), pass)));
        reached.push(...(await this.store(harvests.flat(), pass)));
        done += files.length;
        progress?.(done, changed.length);
      }
      pass.moments += await this.scanner.scanDue();
      if (reached.length > 0) await this.catalogue.savePositions(host, reached);
    } while (done < changed.length);
  }

  private isResumable(file: TranscriptFile, position: Position | undefined): boolean {
    const stillExcluded = (project: string) => isExcluded(project, this.settings.exclude);
    return position?.version === versionOf(file) && position.excluded.every(stillExcluded);
  }

  private async read(file: TranscriptFile, resumable: boolean, pass: Pass): Promise<Harvest[]> {
    const saved = resumable ? await this.catalogue.resumption(this.settings.host, file.path) : undefined;
    try {
      const harvest = await readTranscript(
        this.transcripts,
        file,
        saved?.state as Resume | null,
        this.settings.exclude,
      );
      return harvest ? [harvest] : [];
    } catch (error) {
      pass.failed(file.path, causeOf(error), saved?.session_id);
      return [];
    }
  }

  private store(harvests: readonly Harvest[], pass: Pass): Promise<Harvest["position"][]> {
    return this.catalogue.transaction(async (catalogue) => {
      for (const { digests, skipped, position } of harvests) {
        pass.skip(position.path, skipped);
        for (const digest of digests) {
          if (await storeDigest(catalogue, digest, this.settings.host)) pass.sessions.add(digest.header.id);
        }
      }
      return harvests.map(({ position }) => position);
    });
  }
}
