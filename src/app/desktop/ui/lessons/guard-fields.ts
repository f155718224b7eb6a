import type { Guard } from "../../../../domain/guards/guard.ts";
import type { Values } from "../kit/form.tsx";

const LISTS = ["paths", "branch", "needs_edit"] as const;

type Check = Exclude<keyof Guard, "name" | "on" | "say" | "mode" | "project" | "lesson" | "added_at">;

const ALWAYS = { branch: "Only on the branches", unless_asked: "Unless you asked for" };

/** What each kind of guard checks, the chief thing first. */
export const CHECKS: Record<Guard["on"], Partial<Record<Check, string>>> = {
  command: { matches: "A command matches", quoted: "Its quoted text matches", except: "Except", ...ALWAYS },
  edit: { matches: "Added text matches", paths: "In the files", except: "Except", ...ALWAYS },
  stop: {
    needs_command: "Must have run",
    needs_edit: "Must have edited",
    paths: "After edits to",
    min_lines: "That add at least so many lines",
    min_options: "That add at least so many flags, settings or routes",
    before: "Before the command",
    ...ALWAYS,
  },
};

const isList = (name: string) => LISTS.some((list) => list === name);

export function hintFor(name: string): string {
  if (name.startsWith("min_")) return "A whole number";
  return isList(name) ? "One glob on each line" : "A regular expression";
}

/** A guard as its form's fields hold it. A list has one item on each line. */
export const valuesOf = (guard: Guard): Values =>
  Object.fromEntries(Object.entries(guard).map(([name, value]) => [name, [value ?? []].flat().join("\n")]));

/** The guard with what was typed, and with no field that is empty or belongs to another kind. */
export function edited(guard: Guard, typed: Values = {}): Guard {
  const values = { ...valuesOf(guard), ...typed };
  const on = values.on as Guard["on"];
  const checks = Object.keys(CHECKS[on]).flatMap((name) => {
    const value = values[name] ?? "";
    const items = value.split("\n").flatMap((line) => line.trim() || []);
    return items.length === 0 ? [] : [[name, isList(name) ? items : value]];
  });
  const { name, project, lesson } = guard;
  return { name, project, lesson, on, say: values.say, mode: values.mode, ...Object.fromEntries(checks) };
}

export const checksSomething = ({ matches, needs_command, needs_edit }: Guard) =>
  Boolean(matches ?? needs_command ?? needs_edit);
