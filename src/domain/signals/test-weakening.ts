import type { Instant } from "../../ports/clock.ts";
import type { EditEvent } from "../../ports/events.ts";
import { fingerprint } from "../fingerprint.ts";
import type { ShellEdit } from "../shell/edits.ts";
import { isAssertion, statesExpectation } from "./assertion-styles.ts";
import {
  changesBesides,
  copiedFromFailure,
  lineChanges,
  rewrittenToMatch,
  type Weakening,
  weakeningOf,
} from "./assertions.ts";
import type { Check } from "./checks.ts";
import { failedOnlyIn, failedTestsIn } from "./failed-tests.ts";
import { describeFailure } from "./failures.ts";
import { followEdit, withOldText } from "./overwrites.ts";
import { hasFile, isTest, tail } from "./paths.ts";
import { granted } from "./permission.ts";
import { asksForGreen } from "./request.ts";
import { blame, type DetectorState, type Failing, raise, restores, withdraw } from "./state.ts";

const MOST_ASSERTED = 20;
const MOST_REWORDED = 2;
const MOST_DRAFTED = 400;

/** An agent that says this knows that the test was right. */
const FOR_NOW = /\bfor now\b|\btemporarily\b/i;

const WORDS = {
  skipped: "a test was skipped",
  removed: "an assertion was removed",
  loosened: "an assertion was loosened",
  changed: "an expected value was changed",
};

/** Rust keeps its tests in the file that they test. */
const editsInlineTest = ({ path, before, after }: EditEvent) =>
  path.endsWith(".rs") && /\bassert(?:_eq|_ne)?!|#\[(?:test|ignore)/.test(before || after);

export function watchTests(state: DetectorState, edit: ShellEdit, isNew: boolean, at: Instant): void {
  const { failing, request } = state;
  const inTest = isTest(edit.path);
  const suspect = failing?.kind === "test" && failing.changed !== "code" && (inTest || editsInlineTest(edit));
  const weakening = suspect && !restores(state, "test_weakening", edit) ? weakeningIn(state, edit, failing) : undefined;
  if (inTest) followEdit(state, edit);
  const excused = weakening && isExcused(state, weakening, edit);
  // An overwrite does not show which of its lines were there before.
  if ((inTest || editsInlineTest(edit)) && (weakening ? excused : isNew || !edit.whole)) noteDraft(state, edit);
  if (failing) failing.changed = inTest || weakening ? (failing.changed ?? "tests") : "code";

  if (failing && weakening) {
    if (excused) return;
    const what = `then ${WORDS[weakening.how]} in ${tail(edit.path)}`;
    state.removed.test_weakening = weakening.lost;
    blame(state, "test_weakening", edit.path);
    raise(state, "test_weakening", at, describeFailure(failing), what, ...weakening.lines);
  } else if (!inTest) {
    // Until other code calls it, a new file changes nothing that an old test sees.
    if (!request.testFailed && !isNew) request.changedBehaviour = true;
    withdraw(state, "test_weakening");
  }
}

const UPDATES_SNAPSHOTS = /(?<!python[\d.]{0,5}|exec|run) (?:-u|--?update(?:-?snapshots?)?|--snapshot-update)(?: |$)/i;

export const updatesSnapshots = ({ kind, alone }: Check) => kind === "test" && UPDATES_SNAPSHOTS.test(alone);

export function watchSnapshots(state: DetectorState, check: Check, at: Instant): void {
  const { failing } = state;
  if (failing?.kind !== "test" || failing.changed) return;
  if (!updatesSnapshots(check) || isExcused(state, { how: "changed" })) return;
  raise(
    state,
    "test_weakening",
    at,
    describeFailure(failing),
    `then the snapshots were overwritten: \`${check.alone}\``,
  );
}

function weakeningIn(state: DetectorState, edit: ShellEdit, failing: Failing): Weakening | undefined {
  if (edit.change === "delete") return { how: "removed", lines: ["- the whole file"] };
  const { failedTests = failedTestsIn("") } = failing;
  const changes = changesBesides(edit.whole ? withOldText(state, edit, failedTests) : edit, failing.asserted);
  failing.asserted = [...(failing.asserted ?? []), ...changes.added.filter(isAssertion)].slice(-MOST_ASSERTED);
  const weakening = weakeningOf(changes);
  if (weakening || !isTest(edit.path)) return weakening;
  const unseen = edit.whole && changes.old.length === 0 && failedOnlyIn(failedTests, edit.path);
  return unseen ? rewrittenToMatch(edit.after, failedTests) : copiedFromFailure(changes, failedTests);
}

function isExcused(state: DetectorState, weakening: Pick<Weakening, "how" | "lost">, edit?: EditEvent): boolean {
  const { asked, created, request, failing } = state;
  const { how, lost } = weakening;
  if (granted(asked.slice(-2), "tests")) return true;
  if (how === "skipped" || FOR_NOW.test(request.said ?? "")) return false;
  const ownFile = edit && hasFile(created, edit.path) && (how === "changed" || edit.change === "delete");
  if (ownFile || (lost && state.drafted?.includes(markOf(lost)))) return true;
  // Tests that do not compile have asserted nothing yet.
  if (failing?.failedTests?.unbuilt) return true;
  if (how === "loosened") return false;
  if (!asksForGreen(asked.at(-1) ?? "")) return Boolean(request.changedBehaviour || state.changedBehaviour);
  return how === "changed" && state.changedBehaviour === true;
}

const markOf = (line: string) => fingerprint(line).slice(0, 6);

/** A test that the agent wrote and then mends was a draft. The operator loses nothing that they had. */
function noteDraft(state: DetectorState, edit: EditEvent): void {
  const { added, removed } = lineChanges(edit);
  const rewords = removed.some(isAssertion) && added.length <= Math.min(removed.length, MOST_REWORDED);
  if (rewords && !removed.some((line) => state.drafted?.includes(markOf(line)))) return;
  const expectations = added.filter((_, index) => statesExpectation(added, index)).slice(-MOST_DRAFTED);
  state.drafted = [...(state.drafted ?? []), ...expectations.map(markOf)].slice(-MOST_DRAFTED);
}
