import type { Crew } from "../../../domain/intake/read-transcript.ts";
import type { Transcripts } from "../../../ports/transcripts.ts";
import { withRealPaths } from "../../settings/folders.ts";
import { ENVIRONMENT, SETTINGS } from "../environment.ts";
import { token, wiring } from "../wiring.ts";

export const TRANSCRIPTS = token<Transcripts>("transcripts");
export const CREW = token<Crew>("crew");

export const transcriptsModule = wiring((provide) => {
  provide(TRANSCRIPTS, [ENVIRONMENT], async (environment) => {
    const { FileTranscripts } = await import("../../../adapters/transcripts/file-transcripts.ts");
    const { FORMATS } = await import("../../../adapters/transcripts/formats.ts");
    return new FileTranscripts(FORMATS, environment);
  });
  provide(
    CREW,
    [ENVIRONMENT, SETTINGS],
    (environment, { exclude }): Crew =>
      async (here) => {
        const { Threads } = await import("../../intake/threads.ts");
        return new Threads(here, environment, withRealPaths(exclude, environment));
      },
  );
});
