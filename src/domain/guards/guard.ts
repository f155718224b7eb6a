import * as z from "zod";
import { Refusal } from "../../ports/refusal.ts";
import { oneOf } from "../declarations.ts";
import { holdsNoWords, type Register } from "../register.ts";

export const GUARD_KINDS = ["command", "edit", "stop"] as const;
export const GUARD_MODES = ["off", "warn", "block"] as const;
export type GuardMode = (typeof GUARD_MODES)[number];

const text = z.string().trim().min(1);
const pattern = z.string().min(1).max(2000).optional();
const list = z.array(text.max(300), "must be a list of texts").min(1).max(100).optional();
const amount = z
  .preprocess(
    (typed) => (typeof typed === "string" ? Number(typed) : typed),
    z.int("must be a whole number").min(1).optional(),
  )
  .optional();

export const guardFields = {
  name: text.max(100).regex(/^(?!-)[^\p{Cc}\p{Cf}]*$/u, "must not start with a dash, or hold control characters"),
  on: oneOf(GUARD_KINDS),
  /** A command, or the text that an edit adds. */
  matches: pattern,
  /** What the command's quoted text, such as a commit's message, must hold as well. */
  quoted: pattern,
  /** A command or an added line that also matches this is let through. */
  except: pattern,
  /** Globs from the checkout's root. One that starts with `!` leaves files out. */
  paths: list,
  branch: list,
  needs_command: pattern,
  needs_edit: list,
  /** A request that adds fewer lines to `paths`, less those that it removes, is let be. */
  min_lines: amount,
  /** So is one that adds fewer flags, subcommands, environment variables, settings or routes. */
  min_options: amount,
  /** The commands before which `needs_command` is due, in place of the stop. */
  before: pattern,
  unless_asked: pattern,
  say: text.max(1000),
  mode: oneOf(GUARD_MODES).default("warn"),
  /** Without it, the guard holds in every project. */
  project: text.optional(),
  /** The id of the lesson that it enforces. */
  lesson: text.optional(),
  added_at: z.string().optional(),
};

export const guard = z.object(guardFields);
export type Guard = z.infer<typeof guard>;

/** Each guard is checked by itself, so that a broken one costs no other. */
const register = z.looseObject({ version: z.literal(1), guards: z.array(z.unknown()) });

/** The hooks cannot wait for a shared store, and a guard's project is a folder of this machine. */
export const GUARDS: Register<z.infer<typeof register>> = {
  name: "guards",
  version: 1,
  schema: register,
  empty: { version: 1, guards: [] },
  erase: holdsNoWords,
  merge: "stays-on-its-machine",
};

export const unknownGuard = (name: string) =>
  new Refusal("unknown-guard", `No guard is named "${name}".`, { next: { action: "list", of: "guard" } });
