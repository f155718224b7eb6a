import type { Position, Resumption } from "../../ports/catalogue.ts";
import type { Cursor, SkippedLine, TranscriptFile, Transcripts } from "../../ports/transcripts.ts";
import { isExcluded } from "../sessions/filter.ts";
import { DETECTOR_VERSION, Digest, type DigestState } from "./digest.ts";

export interface Resume {
  cursor: Cursor;
  digest?: DigestState;
}

/** A finished digest. Like all of a harvest it is plain JSON, so that it can come from another thread. */
export type Digested = Pick<Digest, "header" | "file" | "fromStart" | "drafts" | "plan"> & {
  renamed: Record<string, string>;
};

export interface Harvest {
  digests: Digested[];
  skipped: SkippedLine[];
  position: Position & Resumption;
}

export type Harvester = (file: TranscriptFile, resume: Resume | null) => Promise<Harvest | undefined>;

/** Runs a harvester for a large sync, on as many cores as it sees fit. */
export type Crew = (here: Harvester) => Promise<{ harvest: Harvester; close(): void }>;

export const alone: Crew = async (here) => ({ harvest: here, close() {} });

export const versionOf = (file: TranscriptFile) => `${file.agent} ${file.parser}.${DETECTOR_VERSION}`;

/** Reads what is new in one file. Undefined when the agent has deleted it meanwhile. */
export async function readTranscript(
  transcripts: Transcripts,
  file: TranscriptFile,
  resume: Resume | null,
  exclude: readonly string[],
): Promise<Harvest | undefined> {
  const digests: Digest[] = [];
  const skipped: SkippedLine[] = [];
  const excluded = new Set<string>();
  let cursor: Cursor;

  for await (const { session, fromStart, events, ...passage } of transcripts.read(file, resume?.cursor ?? null)) {
    cursor = passage.cursor ?? null;
    for (const line of passage.skipped) skipped.push(line);
    if (!session) continue;
    if (fromStart || digests.length === 0)
      digests.push(new Digest(session, file, fromStart ? undefined : resume?.digest));
    const digest = digests.at(-1) as Digest;
    digest.header = session;
    if (session.project && isExcluded(session.project, exclude)) excluded.add(session.project);
    else for (const event of events) digest.take(event);
  }
  if (cursor === undefined) return undefined;

  const last = digests.at(-1);
  // A cursor can hold words, so none is kept for an excluded project.
  const state: Resume | null = excluded.size > 0 ? null : { cursor, digest: last?.state };
  return {
    digests: digests
      .filter(({ header }) => !excluded.has(header.project ?? ""))
      .map(({ header, fromStart, drafts, plan, renamed }) => ({
        header,
        file,
        fromStart,
        drafts,
        plan,
        renamed: Object.fromEntries(renamed),
      })),
    skipped,
    position: {
      path: file.path,
      stamp: file.stamp,
      version: versionOf(file),
      excluded: [...excluded],
      session_id: last?.header.id,
      state,
    },
  };
}
