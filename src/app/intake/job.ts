import type { Harvest, Resume } from "../../domain/intake/read-transcript.ts";
import type { TranscriptFile } from "../../ports/transcripts.ts";

/** Every thread is offered every job, and the first with nothing to do takes it. */
export interface Job {
  id: number;
  file: TranscriptFile;
  resume: Resume | null;
  /** One shared flag. */
  taken: Int32Array;
}

export type Done = { id: number; harvest: Harvest | undefined } | { id: number; failure: string };

export const take = ({ taken }: Job) => Atomics.compareExchange(taken, 0, 0, 1) === 0;
