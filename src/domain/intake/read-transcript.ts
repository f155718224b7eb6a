import type { Position, Resumption } from "../../ports/catalogue.ts";
import type { Session } from "../../ports/history.ts";
import type { Cursor, SkippedLine, TranscriptFile, Transcripts } from "../../ports/transcripts.ts";
import { isExcluded } from "../sessions/filter.ts";
import { DETECTOR_VERSION, Digest, type DigestState } from "./digest.ts";

export interface Resume {
  cursor: Cursor;
  digest?: DigestState;
}

/** A finished digest. Like all of a harvest it is plain JSON, so that it can come from another thread. */
export type Digested = Pick<Digest, "header" | "fromStart" | "drafts" | "plan"> & {
  source: Pick<Session, "agent" | "transcript" | "read_by"> & Pick<TranscriptFile, "modifiedAt">;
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

const USABLE_ID = /^[^\p{Cc}\p{Cs}]{1,255}$/u;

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
    if (!USABLE_ID.test(session.id)) throw new Error("unknown shape: the session's id is empty, very long or not text");
    if (fromStart || digests.length === 0)
      digests.push(new Digest(session, file, fromStart ? undefined : resume?.digest));
    const digest = digests.at(-1) as Digest;
    digest.header = session;
    if (session.project && isExcluded(session.project, exclude)) excluded.add(session.project);
    else for (const event of events) digest.take(event);
  }
  if (cursor === undefined) return undefined;

  const read_by = { parser: file.parser, detector: DETECTOR_VERSION };
  const source = { agent: file.agent, transcript: file.path, read_by, modifiedAt: file.modifiedAt };
  const last = digests.at(-1);
  // A cursor can hold words, so none is kept for an excluded project.
  const state: Resume | null = excluded.size > 0 ? null : { cursor, digest: last?.state };
  return {
    digests: digests
      .filter(({ header }) => !excluded.has(header.project ?? ""))
      .map(({ header, fromStart, drafts, plan, renamed }) => ({
        header,
        source,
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
