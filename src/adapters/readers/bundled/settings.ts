import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";

const regression = z.object({ model: z.string(), known: z.array(z.string()) });

const schema = z.object({
  model: z.string(),
  width: z.number(),
  inner: z.number(),
  layers: z.number(),
  /** The cues are added before this layer. */
  cue_layer: z.number(),
  /** Fitted by model/training/tune.py. */
  frustration: z.object({
    /** The name that readings carry. Meanings carry another, so they outlast a new fit. */
    model: z.string(),
    alone: z.record(z.enum(["network", "wording", "neutral", "telling", "intercept"]), z.number()),
    after: z.record(z.enum(["alone", "before", "intercept"]), z.number()),
    /** The least confidence that counts as frustrated. */
    threshold: z.number(),
  }),
  /** The names of the outputs, in the network's order. */
  causes: z.array(z.string()),
  known: z.array(z.string()),
  /** Fitted by model/training/further/. Meanings carry its name, so they are made again after a new fit. */
  further: regression,
  /** Fitted by model/training/rules/, for the sentences of rule files. */
  rules: regression,
});

export type Settings = z.infer<typeof schema>;

export async function readSettings(folder: string): Promise<Settings> {
  return schema.parse(JSON.parse(await readFile(join(folder, "reader.json"), "utf8")));
}
