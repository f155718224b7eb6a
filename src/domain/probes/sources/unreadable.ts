import type { Unreadable } from "../../../ports/transcripts.ts";

const NAMED = 3;

export function unreadableTranscripts(unreadable: readonly Unreadable[]): Error {
  const named = unreadable.slice(0, NAMED).map(({ path, cause }) => `${path} (${cause})`);
  const more = unreadable.length > NAMED ? ` and ${unreadable.length - NAMED} more` : "";
  return new Error(`Cannot read the transcript ${named.join(", ")}${more}. Repair it or move it aside.`);
}
