import type { CommandEvent, EventBody } from "../../ports/events.ts";
import { unwrapped, WRAPPERS_AND_RUNNERS } from "../shell/wrappers.ts";
import { kindOfCheck } from "../signals/checks.ts";
import { resultOf } from "../signals/failures.ts";
import { assents, demandsNothing } from "../text/go-aheads.ts";
import { clip } from "../text/text.ts";
import { type Act, actsOf, type Run } from "./acts.ts";
import { linesGained, onlyComments, optionsGained } from "./growth.ts";

const LONGEST_REQUEST = 8000;
const LONGEST_OFFER = 1000;
const LONGEST_COMMAND = 300;
const MOST_KEPT = 200;

/** A path or a command, and the step at which it last came up. */
type Noted = [what: string, step: number];

/** What guards need to know of a session so far, whichever guards there are. Plain JSON of bounded size. */
export interface Conduct {
  /** The current request. A bare yes or a pick stands for the request before it, and for what the agent had just offered. */
  asked: string;
  /** The end of the agent's latest words. */
  said: string;
  step: number;
  /** The step at which the current request began. */
  began: number;
  /** The step at which a sub-agent last worked, out of sight. */
  delegated: number;
  edited: Noted[];
  /** How many lines each file has gained in the current request. */
  grown?: Record<string, number>;
  /** How many flags, settings or routes each has gained in it, where any. */
  options?: Record<string, number>;
  passed: Noted[];
}

export const newConduct = (): Conduct => ({
  asked: "",
  said: "",
  step: 0,
  began: 0,
  delegated: 0,
  edited: [],
  passed: [],
});

/** A check is still the same check behind `npx` or `uv run`. */
const checkSpellings = ({ spellings, command }: Run) => {
  const tool = unwrapped(command.typed, WRAPPERS_AND_RUNNERS).filter((word) => !/\s/.test(word));
  return [...new Set([...spellings, tool.join(" ")])].map((spelling) => spelling.slice(0, LONGEST_COMMAND));
};

/** `home` is the session's folder. A caller that has the event's acts already can hand them over. */
export function note(conduct: Conduct, event: EventBody, home: string, acts?: readonly Act[]): void {
  if (event.type === "prose") conduct.said = event.text.trim().slice(-LONGEST_OFFER);
  else if (event.type === "turn" || (event.type === "prompt" && !event.housekeeping)) {
    const typed = event.type === "turn" && event.command ? `${event.command} ${event.text}` : event.text;
    const agreed = takesUp(typed) ? [conduct.asked, conduct.said] : [];
    Object.assign(conduct, {
      asked: clip([...agreed, typed].join("\n"), LONGEST_REQUEST),
      began: ++conduct.step,
      grown: {},
      options: {},
    });
  } else if (event.type === "tool") {
    if (event.categories?.includes("delegate")) conduct.delegated = ++conduct.step;
    if (event.categories?.includes("inspect")) conduct.passed = added(conduct.passed, [event.name], ++conduct.step);
  } else if (event.type === "edit" || (event.type === "command" && !event.refused)) {
    const passed = event.type === "command" && hasPassed(event);
    const all = acts ?? actsOf(event, home);
    // A line's failure may be that of its last check, so an earlier command whose status is hidden may have passed.
    const lastCheck = !passed && all.some(hidesStatus) ? all.findLastIndex(isCheck) : -1;
    for (const [index, act] of all.entries()) noteAct(conduct, act, passed || (index < lastCheck && hidesStatus(act)));
    if (passed && event.type === "command" && ranCommitHooks(event, all))
      conduct.passed = added(conduct.passed, ["pre-commit"], ++conduct.step);
  }
}

/** "Yessss" and "2" are answers to an offer, and a slash command is none. */
function takesUp(typed: string): boolean {
  const words = typed.replace(/(\p{L})\1{2,}/gu, "$1");
  return assents(words) || (!/^\s*[/$!]/.test(words) && demandsNothing(words));
}

const hasPassed = (event: CommandEvent) => resultOf(event).failure === undefined;

const hidesStatus = (act: Act) => act.type === "run" && /^[|;]$/.test(act.command.joint ?? "");

const isCheck = (act: Act) => act.type === "run" && /test|build/.test(kindOfCheck(act.spellings[0] ?? "") ?? "");

const HOOK_OUTPUT = /husky|lint-staged|lefthook|\.{5}Passed$|\[COMPLETED\] Running tasks/m;

/** The hooks of a commit run the project's checks, as `pre-commit` does. */
const ranCommitHooks = ({ output }: CommandEvent, acts: readonly Act[]) =>
  acts.some((act) => act.type === "run" && act.spellings[0]?.startsWith("git commit")) && HOOK_OUTPUT.test(output);

const increased = (counts: Record<string, number> = {}, path: string, by: number) =>
  Object.fromEntries([...Object.entries(counts).slice(-MOST_KEPT), [path, (counts[path] ?? 0) + by]]);

const added = (list: Noted[], news: string[], step: number): Noted[] =>
  [...list.filter(([what]) => !news.includes(what)), ...news.map((what): Noted => [what, step])].slice(-MOST_KEPT);

export function noteAct(conduct: Conduct, act: Act, passed: boolean): void {
  const step = ++conduct.step;
  if (act.type === "run") {
    if (passed) conduct.passed = added(conduct.passed, checkSpellings(act), step);
    return;
  }
  if (onlyComments(act)) return;
  // A file that was written and then deleted was a scratch file.
  const isScratch = act.change === "delete" && conduct.edited.some(([path]) => path === act.path);
  conduct.edited = added(conduct.edited, [act.path], step).slice(0, isScratch ? -1 : undefined);
  conduct.grown = increased(conduct.grown, act.path, linesGained(act));
  const options = optionsGained(act);
  if (options !== 0) conduct.options = increased(conduct.options, act.path, options);
}
