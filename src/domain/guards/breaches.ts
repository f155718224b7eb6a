import { isIn } from "../sessions/filter.ts";
import { clip } from "../text/text.ts";
import type { Act, Run, Write } from "./acts.ts";
import { addedMatch, LONGEST_TEXT } from "./added-text.ts";
import { compiled } from "./compiled.ts";
import { type Conduct, noteAct } from "./conduct.ts";
import type { Guard } from "./guard.ts";
import { fromRoot, type Surroundings } from "./places.ts";

// The hooks and the backtest both judge with this file, and with nothing else.

const LONGEST_EVIDENCE = 200;
const LONGEST_GLOBS = 45;
const FILES_NAMED = 3;

export interface Breach {
  /** The command, the added line, or what was left undone. */
  evidence: string;
  /** The operator's request lifts the guard. */
  lifted: boolean;
  /** It turns on what cannot be seen: which branch this is, or what a sub-agent did. */
  unsure: boolean;
}

/** The session around a tool call or a stop. */
export interface Scene {
  conduct: Conduct;
  surroundings: Surroundings;
}

type Found = Pick<Act, "path" | "branch"> & { evidence: string; unsure?: boolean };

/** What a tool call that is about to run does against a guard. */
export function breachBy(guard: Guard, acts: readonly Act[], scene: Scene): Breach | undefined {
  const found = acts.flatMap((act, index): Found[] => {
    if (act.type === "write") return guard.on === "edit" ? byWrite(guard, act, scene) : [];
    if (guard.on === "command") return byRun(guard, act, scene);
    if (!isDueBefore(guard, [act])) return [];
    const conduct = { ...scene.conduct };
    for (const earlier of acts.slice(0, index)) noteAct(conduct, earlier, true);
    return undone(guard, { ...scene, conduct }, 0).map((each) => ({ ...each, branch: act.branch }));
  });
  return breachAmong(found, guard, scene);
}

/** Whether the call runs a command before which the guard wants its check. */
export const isDueBefore = (guard: Guard, acts: readonly Act[]) =>
  guard.before !== undefined &&
  acts.some((act) => act.type === "run" && act.spellings.some((each) => compiled(guard, "before")?.test(each)));

/** What the agent leaves undone if it stops now. */
export function breachAtStop(guard: Guard, scene: Scene): Breach | undefined {
  if (guard.on !== "stop" || guard.before) return undefined;
  return breachAmong(undone(guard, scene, scene.conduct.began), guard, scene);
}

function breachAmong(found: Found[], guard: Guard, { conduct, surroundings }: Scene): Breach | undefined {
  const breaches = found.flatMap(({ path, evidence, unsure = false, branch = surroundings.siteOf(path)?.branch }) => {
    if (branch && compiled(guard, "branch")?.test(branch) === false) return [];
    return {
      evidence: guard.branch && branch ? `${evidence}, on ${branch}` : evidence,
      unsure: unsure || (guard.branch !== undefined && !branch),
    };
  });
  const breach = breaches.find(({ unsure }) => !unsure) ?? breaches[0];
  if (!breach) return undefined;
  const lifted = compiled(guard, "unless_asked")?.test(conduct.asked) ?? false;
  return { ...breach, evidence: clip(breach.evidence, LONGEST_EVIDENCE), lifted };
}

function holdsAt({ project }: Guard, path: string, surroundings: Surroundings): boolean {
  return !project || isIn({ project: surroundings.siteOf(path)?.project, worktree: path }, project);
}

/** How a file is named from its checkout's root, if it is one of those that the field lists. */
function listed(guard: Guard, field: "paths" | "needs_edit", path: string, around: Surroundings): string | undefined {
  if (!holdsAt(guard, path, around)) return undefined;
  const inside = fromRoot(path, around.siteOf(path));
  if (!guard[field]) return inside ?? (guard.on === "edit" ? path : undefined);
  return inside && compiled(guard, field)?.test(inside) ? inside : undefined;
}

function byRun(guard: Guard, run: Run, { surroundings }: Scene): Found[] {
  const matched = (field: "matches" | "except") =>
    run.spellings.find((spelling) => compiled(guard, field)?.test(spelling.slice(0, LONGEST_TEXT)));
  const spelling = matched("matches");
  if (!spelling || matched("except") || !holdsAt(guard, run.path, surroundings)) return [];
  const quoted = compiled(guard, "quoted");
  const line = quoted && addedMatch("", run.quoted, quoted);
  const shown = spelling.replaceAll('""', '"…"');
  return quoted && line === undefined ? [] : [{ ...run, evidence: line ? `${shown}: ${line}` : shown }];
}

function byWrite(guard: Guard, write: Write, { surroundings }: Scene): Found[] {
  const file = write.after === "" ? undefined : listed(guard, "paths", write.path, surroundings);
  const pattern = file && compiled(guard, "matches");
  if (!pattern) return [];
  const before = write.whole ? surroundings.contentOf(write.path) : write.before;
  const line = addedMatch(before, write.after, pattern, compiled(guard, "except"));
  return line === undefined ? [] : [{ ...write, evidence: `${file}: ${line}` }];
}

/** What the edits after a step call for, and have not had. */
function undone(guard: Guard, { conduct, surroundings }: Scene, since: number): Found[] {
  const editsIn = (field: "paths" | "needs_edit") =>
    conduct.edited.flatMap(([path, step]) => {
      const file = step > since ? listed(guard, field, path, surroundings) : undefined;
      return file ? { path, step, file } : [];
    });
  const edits = editsIn("paths");
  const lacksGrowth = (least: number | undefined, gains: Record<string, number> = {}) =>
    least !== undefined && edits.reduce((sum, { path }) => sum + (gains[path] ?? 0), 0) < least;
  if (
    edits.length === 0 ||
    lacksGrowth(guard.min_lines, conduct.grown) ||
    lacksGrowth(guard.min_options, conduct.options)
  )
    return [];
  // A commit that went through settles the edits before it, as a check does.
  const settles = (command: string) =>
    compiled(guard, "needs_command")?.test(command) || compiled(guard, "before")?.test(command);
  const checked = conduct.passed.findLast(([command]) => settles(command))?.[1] ?? 0;
  const unchecked = guard.needs_command ? edits.filter(({ step }) => step > checked) : [];
  const lacks = unchecked.length === 0 && guard.needs_edit && editsIn("needs_edit").length === 0;

  const due = lacks ? edits : unchecked;
  const more = due.length > FILES_NAMED ? ` and ${due.length - FILES_NAMED} more` : "";
  const files = due.slice(-FILES_NAMED).map(({ file }) => file);
  const needed = guard.needs_edit?.join(" or ") ?? "";
  const unedited = needed.length > LONGEST_GLOBS ? "but nothing that must change with that" : `but not ${needed}`;
  const missing = lacks ? unedited : "and the check has not passed since";
  const evidence = `edited ${files.join(", ")}${more}, ${missing}`;
  // A check counts only after the last edit, but a sub-agent can have made the missing edit at any time.
  return due
    .slice(-1)
    .map(({ path, step }) => ({ path, evidence, unsure: conduct.delegated > (lacks ? since : step) }));
}
