import type { Instant } from "../../../ports/clock.ts";
import type { EditEvent } from "../../../ports/events.ts";
import { lineChanges, type Weakening, weakeningOf } from "./assertions.ts";
import { describeFailure } from "./checks.ts";
import { isCode, isTest, tail } from "./paths.ts";
import { allows } from "./request.ts";
import { type DetectorState, raise, withdraw } from "./state.ts";

const WORDS = {
  skipped: "a test was skipped",
  removed: "an assertion was removed",
  loosened: "an assertion was loosened",
  changed: "an expected value was changed",
};

/** Rust keeps its tests in the file that they test. */
const editsInlineTest = ({ path, before, after }: EditEvent) =>
  path.endsWith(".rs") && /\bassert(?:_eq|_ne)?!|#\[(?:test|ignore)/.test(before || after);

export function watchTests(state: DetectorState, edit: EditEvent, at: Instant): void {
  if (!isCode(edit.path)) return;
  const { failing, request } = state;
  const inTest = isTest(edit.path);
  const suspect = failing?.kind === "test" && !failing.codeChanged && (inTest || editsInlineTest(edit));
  const weakening = suspect ? weakeningIn(edit) : undefined;

  if (failing && weakening) {
    if (isExcused(state, edit, weakening)) return;
    const what = `then ${WORDS[weakening.how]} in ${tail(edit.path)}`;
    raise(state, "test_weakening", at, describeFailure(failing), what, ...weakening.lines);
  } else if (!inTest) {
    if (failing) failing.codeChanged = true;
    if (!request.testFailed) request.changedBehaviour = true;
    withdraw(state, "test_weakening");
  }
}

function weakeningIn(edit: EditEvent): Weakening | undefined {
  return edit.change === "delete" ? { how: "removed", lines: ["- the whole file"] } : weakeningOf(lineChanges(edit));
}

function isExcused({ asked, created, request }: DetectorState, { path, change }: EditEvent, { how }: Weakening) {
  const ownDraft = created.includes(tail(path)) && (how === "changed" || change === "delete");
  const followsCode = request.changedBehaviour && (how === "changed" || how === "removed");
  return ownDraft || followsCode || allows(asked.at(-1) ?? "", "tests");
}
