import * as z from "zod";
import { causeOf, Refusal } from "../../ports/refusal.ts";
import { worded } from "../declarations.ts";
import { compiled, FLAGS, type PatternField } from "./compiled.ts";
import { type Guard, guard, guardFields } from "./guard.ts";

/** A misspelt `paths` would make a guard fire everywhere, so what is typed may hold no unknown field. */
const typed = z.strictObject(guardFields);

const ONLY_FOR: { [Field in keyof Guard]?: Guard["on"][] } = {
  matches: ["command", "edit"],
  except: ["command", "edit"],
  quoted: ["command"],
  paths: ["edit", "stop"],
  needs_command: ["stop"],
  needs_edit: ["stop"],
  min_lines: ["stop"],
  min_options: ["stop"],
  before: ["stop"],
};

/** Programs write null for a field that they leave out. */
const withoutNulls = (input: unknown) =>
  input && typeof input === "object" && !Array.isArray(input)
    ? Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null))
    : input;

/** The guard, or a refusal that names each field with a mistake. */
export function checkedGuard(input: unknown): Guard {
  const { data, error } = typed.safeParse(withoutNulls(input), { reportInput: true });
  const mistakes = data
    ? [...misplacedFields(data), ...patternMistakes(data), ...backspaces(data)]
    : error.issues.map(worded);
  if (data && mistakes.length === 0) return data;
  throw new Refusal("invalid-declaration", `This is no valid guard. Correct it:\n${mistakes.join("\n")}`);
}

export interface BrokenGuard {
  name: string;
  problem: string;
}

export const nameOf = (stored: unknown, index: number) => {
  const name = (stored as { name?: unknown } | null)?.name;
  return typeof name === "string" && name.trim() ? name.trim() : `#${index + 1}`;
};

/** The stored guards that have a guard's shape, and the others. Their patterns are left until they are needed. */
export function readGuards(stored: readonly unknown[]): { guards: Guard[]; broken: BrokenGuard[] } {
  const found: ReturnType<typeof readGuards> = { guards: [], broken: [] };
  for (const [index, each] of stored.entries()) {
    const { data, error } = guard.safeParse(each, { reportInput: true });
    const mistakes = data ? misplacedFields(data) : error.issues.map(worded);
    if (data && mistakes.length === 0) found.guards.push(data);
    else found.broken.push({ name: nameOf(each, index), problem: mistakes.join("; ") });
  }
  return found;
}

function misplacedFields(guard: Guard): string[] {
  const { on, matches, needs_command, needs_edit, before } = guard;
  const misplaced = Object.entries(ONLY_FOR)
    .filter(([field, kinds]) => guard[field as keyof Guard] !== undefined && !kinds.includes(on))
    .map(([field, kinds]) => `${field}: belongs only to a guard on ${kinds.join(" or ")}`);
  if (on !== "stop") return matches ? misplaced : [...misplaced, `matches: is required for a guard on ${on}`];
  if (!needs_command && !needs_edit) misplaced.push("needs_command: a guard on stop requires it, or needs_edit");
  if (before && needs_edit) misplaced.push("before: goes only with needs_command, not with needs_edit");
  return misplaced;
}

/** The pattern would be valid, and would never match. */
const backspaces = (guard: Guard) =>
  (Object.keys(FLAGS) as PatternField[])
    .filter((field) => guard[field]?.includes("\b"))
    .map((field) => `${field}: JSON reads \\b as a backspace. For a word boundary, write \\\\b`);

export function patternMistakes(guard: Guard): string[] {
  return (Object.keys(FLAGS) as PatternField[]).flatMap((field) => {
    try {
      compiled(guard, field);
      return [];
    } catch (error) {
      return causeOf(error);
    }
  });
}

/** What is valid, and probably not what was meant. */
export const doubtsAbout = ({ paths = [], needs_edit = [] }: Guard) =>
  [...paths, ...needs_edit]
    .filter((glob) => /^\*[^*/]+$/.test(glob))
    .map((glob) => `${glob} matches only in the checkout's top folder. For every folder, write **/${glob}`);
