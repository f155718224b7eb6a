import * as z from "zod";
import { MODES, type Modes, SWITCHES } from "../../domain/hooks/modes.ts";
import { folderOrName } from "./folders.ts";
import { choice, listOf, setting, structured } from "./setting.ts";

/** `test_weakening=block, simplification=off` as the object that it stands for. */
function fromPairs(value: unknown): unknown {
  const pairs = listOf(z.string()).safeParse(value).data;
  return pairs ? Object.fromEntries(pairs.map((pair) => pair.split(/\s*[=:]\s*/))) : value;
}

const modes = structured(z.preprocess(fromPairs, z.partialRecord(z.enum(SWITCHES), choice(MODES))));

export const HOOK_SETTINGS = {
  hook_signals: setting<Modes>({
    about: "What the hooks do about each signal: SIGNAL=off, warn or block. `oko hooks set` changes one",
    schema: modes,
    fallback: {},
  }),
  hook_projects: setting<Record<string, Modes>>({
    about: "The same by project, as JSON: a folder or name, then its signals. `oko hooks set --project` changes one",
    schema: structured(z.record(z.string().min(1), modes)),
    fallback: {},
    anchor: (projects, environment) =>
      Object.fromEntries(Object.entries(projects).map(([typed, own]) => [folderOrName(typed, environment), own])),
  }),
};
