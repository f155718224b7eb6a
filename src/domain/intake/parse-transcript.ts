import type { Position, Resumption } from "../../ports/catalogue.ts";
import type { Session } from "../../ports/history.ts";
import type { Threads } from "../../ports/threads.ts";
import type { Cursor, SkippedLine, TranscriptFile, Transcripts } from "../../ports/transcripts.ts";
import type { Location } from "../projects/locator.ts";
import { isExcluded } from "../sessions/filter.ts";
import { type BuilderState, ExchangeBuilder } from "./exchange-builder.ts";
import { follow } from "./follow.ts";
import { DETECTOR_VERSION, versionOf } from "./version.ts";

/** Stored with a transcript's position. */
export interface Resume {
  cursor: Cursor;
  /** The builder's state, under its stored name. */
  digest?: BuilderState;
}

export interface ParseJob {
  file: TranscriptFile;
  resume: Resume | null;
}

export type ParsedSession = Pick<ExchangeBuilder, "header" | "fromStart" | "exchanges" | "plan"> & {
  source: Pick<Session, "agent" | "transcript" | "read_by"> & Pick<TranscriptFile, "modifiedAt">;
  renamed: Record<string, string>;
  /** Set before the session is stored. */
  location?: Location;
  /** An older parser read this file. The session cannot tell, once another of its files has been read again. */
  upgraded?: boolean;
};

/** Plain JSON, so that it can come from another thread. */
export interface ParsedTranscript {
  sessions: ParsedSession[];
  skipped: SkippedLine[];
  position: Position & Resumption;
}

export type ParserThreads = Threads<ParseJob, ParsedTranscript | undefined>;

const USABLE_ID = /^[^\p{Cc}\p{Cs}]{1,255}$/u;

/** Parses what is new in one file. Undefined when the agent has deleted it meanwhile. */
export async function parseTranscript(
  transcripts: Transcripts,
  { file, resume }: ParseJob,
  exclude: readonly string[],
): Promise<ParsedTranscript | undefined> {
  const builders: ExchangeBuilder[] = [];
  let saved = resume?.digest;
  let current: ExchangeBuilder | undefined;
  const followed = await follow(transcripts, file, resume?.cursor, {
    isPrivate: ({ project }) => isExcluded({ project }, exclude),
    restart() {
      saved = undefined;
      current = undefined;
    },
    take(events, session) {
      if (!USABLE_ID.test(session.id))
        throw new Error("unknown shape: the session's id is empty, very long or not text");
      current ??= new ExchangeBuilder(session, file, saved);
      if (current !== builders.at(-1)) builders.push(current);
      current.header = session;
      for (const event of events) current.take(event);
    },
  });
  if (!followed) return undefined;

  const { cursor, session, withheld, skipped } = followed;
  // A session can name its project only after its first events.
  const kept = builders.filter(({ header }) => !withheld.some(({ id }) => id === header.id));
  const state: Resume | null = withheld.length > 0 ? null : { cursor, digest: builders.at(-1)?.state };
  const excluded = [...new Set(withheld.flatMap(({ project }) => project ?? []))];
  const { path, stamp } = file;
  return {
    sessions: kept.map(finished),
    skipped,
    position: { path, stamp, version: versionOf(file), excluded, session_id: session?.id, state },
  };
}

function finished({ header, file, fromStart, exchanges, plan, renamed }: ExchangeBuilder): ParsedSession {
  const read_by = { parser: file.parser, detector: DETECTOR_VERSION };
  const source = { agent: file.agent, transcript: file.path, read_by, modifiedAt: file.modifiedAt };
  return { header, source, fromStart, exchanges, plan, renamed: Object.fromEntries(renamed) };
}
