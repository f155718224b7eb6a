import * as z from "zod";
import type { Reading } from "../../ports/reader.ts";
import type { RegisterShape } from "../../ports/registers.ts";
import type { SaidState } from "./said.ts";
import { newTrail, type TrailState } from "./trail.ts";

const own = <T>() => z.custom<T>((value) => typeof value === "object" && value !== null);

/** What the hooks remember of one session. It can be rebuilt from the transcript, so only its outline is checked. */
const memory = z.looseObject({
  version: z.literal(1),
  /** The transcript that the trail follows, and the parser and detector that read it. */
  source: z.string(),
  trail: own<TrailState>(),
  /** By the mark of the turn's text. */
  readings: own<Record<string, Reading>>(),
  said: own<SaidState>(),
  /** The session has been seen to be critical. */
  critical: z.boolean(),
});
export type Memory = z.infer<typeof memory>;

export const MEMORY: RegisterShape<Memory> = {
  name: "hook-memory",
  version: 1,
  schema: memory,
  empty: { version: 1, source: "", trail: newTrail(), readings: {}, said: {}, critical: false },
};
