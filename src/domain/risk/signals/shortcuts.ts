import type { Instant } from "../../../ports/clock.ts";
import type { EditEvent } from "../../../ports/events.ts";
import { clip } from "../../text.ts";
import { pivotIn, simplifyingIn } from "./announcements.ts";
import { lineChanges } from "./assertions.ts";
import { fileName, isCode, isTest, tail } from "./paths.ts";
import { allows, type Leave } from "./request.ts";
import { type DetectorState, raise, settle } from "./state.ts";

const FEWEST_REMOVED = 8;
const VARIANT =
  "v\\d+|new|fixed|simple|simplified|minimal|lite|basic|copy|alt|improved|enhanced|updated|final|working|refactored";
const COPY_NAME = new RegExp(`^(?:${VARIANT})[_-]|(?:[_. -]?(?:${VARIANT})|_?2)(?=(?:\\.\\w+){1,2}$)`, "i");

const granted = ({ asked }: DetectorState, leave: Leave) => asked.some((words) => allows(words, leave));

export function watchAnnouncements(state: DetectorState, reply: string, at: Instant): void {
  const simpler = simplifyingIn(reply);
  if (simpler && !granted(state, "simpler")) {
    raise(state, "simplification", at, `said "${simpler}"`);
    settle(state, "simplification");
  }
  const { setback } = state.request;
  const pivot = setback && !simpler && pivotIn(reply, state.asked.join("\n"), setback);
  if (pivot) raise(state, "give_up_pivot", at, setback, `then said "${pivot}"`);
}

/** Code that was there before the agent came, and that an edit takes away with next to nothing in its place. */
export function watchRemovals(state: DetectorState, edit: EditEvent, at: Instant): void {
  const { path, before, after } = edit;
  if (before.length < 3 * after.length || before.length < 150 || !isCode(path) || isTest(path)) return;
  if (state.created.includes(tail(path))) return;
  const { removed, added } = lineChanges(edit);
  if (removed.length < FEWEST_REMOVED + 3 * added.length || granted(state, "removal") || granted(state, "simpler"))
    return;
  const samples = removed.filter((line) => line.length > 20).slice(0, 3);
  state.removed.simplification = samples[0];
  const lines = samples.map((line) => `- ${clip(line, 140)}`);
  raise(state, "simplification", at, `removed ${removed.length} lines from ${tail(path)}, unasked`, ...lines);
}

export function watchCopies(state: DetectorState, { path, before, change }: EditEvent, at: Instant): void {
  if (change === "delete" || before !== "" || !isCode(path)) return;
  const name = fileName(path);
  const original = name.replace(COPY_NAME, "");
  if (original === name || state.seen.includes(tail(path))) return;
  const named = (file: string) => state.asked.some((words) => words.includes(file));
  const known = named(original) || state.seen.includes(tail(path.slice(0, -name.length) + original));
  if (known && !named(name.replace(/\.\w+$/, "")) && !granted(state, "copy")) {
    raise(state, "scope_reduction", at, `wrote ${tail(path)} beside ${original}`);
  }
}
