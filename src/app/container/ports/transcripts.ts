import type { Transcripts } from "../../../ports/transcripts.ts";
import { ENVIRONMENT } from "../environment.ts";
import { token, wiring } from "../wiring.ts";

export const TRANSCRIPTS = token<Transcripts>("transcripts");

export const transcriptsModule = wiring((provide) =>
  provide(TRANSCRIPTS, [ENVIRONMENT], async (environment) => {
    const { FileTranscripts } = await import("../../../adapters/transcripts/file-transcripts.ts");
    const { FORMATS } = await import("../../../adapters/transcripts/formats.ts");
    return new FileTranscripts(FORMATS, environment);
  }),
);
