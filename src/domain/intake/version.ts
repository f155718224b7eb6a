import type { TranscriptFile } from "../../ports/transcripts.ts";

/** Raise it when the same events would now give other exchanges or other signals. */
export const DETECTOR_VERSION = 5;

export const versionOf = (file: TranscriptFile) => `${file.agent} ${file.parser}.${DETECTOR_VERSION}`;
