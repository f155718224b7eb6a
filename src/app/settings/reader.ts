import * as z from "zod";
import { choice, setting } from "./setting.ts";

const READERS = ["bundled", "openai", "anthropic", "claude", "codex"] as const;

export const READER_SETTINGS = {
  reader: setting<(typeof READERS)[number]>({
    about: "What reads turns: bundled, openai (any compatible server), anthropic, or your claude or codex program",
    schema: choice(READERS),
    fallback: "bundled",
  }),
  reader_url: setting<string | undefined>({
    about: "The base address of an openai or anthropic reader, such as http://localhost:11434/v1",
    schema: z
      .url({ protocol: /^https?$/, error: "it must start with http:// or https://" })
      .regex(/^[^@?#]*$/, "it cannot hold a password or a query; a key goes in OKO_READER_KEY"),
    fallback: undefined,
  }),
  reader_model: setting<string | undefined>({
    about: "The model that the reader is asked for",
    schema: z
      .string()
      .trim()
      .regex(/^[^\s-]/, "it must be a model's name"),
    fallback: undefined,
  }),
  reader_timeout: setting<number>({
    about: "Seconds to wait for one answer from the reader",
    schema: z.coerce.number().min(1).max(3600).transform(Math.ceil),
    fallback: 120,
  }),
};
