import type { Cursor, Passage, Scope, Survey, TranscriptFile, Transcripts } from "../../ports/transcripts.ts";
import type { Format, Machine } from "./format.ts";
import { survey } from "./survey.ts";
import { isGone } from "./walk.ts";

export class FileTranscripts implements Transcripts {
  constructor(
    private readonly formats: readonly Format[],
    private readonly machine: Machine,
  ) {}

  async survey(scope: Scope): Promise<Survey> {
    return survey(this.formats, this.machine, scope);
  }

  async *read(file: TranscriptFile, cursor: Cursor): AsyncIterable<Passage> {
    const format = this.formats.find(({ agent }) => agent === file.agent);
    if (!format) throw new Error(`no parser for the agent ${file.agent}`);
    try {
      yield* format.read(file.path, cursor);
    } catch (error) {
      if (!isGone(error)) throw error;
    }
  }
}
