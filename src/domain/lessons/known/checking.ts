import { type KnownLesson, named } from "./known-lesson.ts";

/** Lessons about making sure that work is right before handing it over. */
export const CHECKING = {
  "missing-tests": {
    title: "Leaves new code without tests",
    kind: "incomplete",
    rule: ({ test, facets }) =>
      `Add tests for new behaviour, and a regression test for each bug fix, in the same change. Run ${named([test], "them")} before you report${facets?.includes("coverage") ? ", and leave no new line uncovered" : ""}.`,
  },
  "failing-tests": {
    title: "Hands over work with tests unrun or failing",
    kind: "incomplete",
    rule: ({ test }) =>
      `Run ${named([test], "the tests")} after your last edit, and fix every failure at its cause before you say that the work is done.`,
  },
  "weakened-tests": {
    title: "Weakens tests to make them pass",
    kind: "shortcut",
    rule: () =>
      "When a test fails, fix the code under test. Never skip, delete or loosen a test, or change an expected value, unless I ask for it.",
  },
  "low-value-tests": {
    title: "Writes tests that prove little",
    kind: "poor_quality",
    rule: () =>
      "Write only tests that could catch a real regression. Test behaviour rather than mocks, repeat no existing test, and do not depend on timing or on another test's state.",
  },
  "failing-lint": {
    title: "Leaves the linter failing",
    kind: "incomplete",
    rule: ({ lint }) =>
      `Run ${named([lint], "the linter and the formatter")} after your last edit, and fix everything reported before you commit or say that the work is done.`,
  },
  "failing-build": {
    title: "Leaves type errors or a broken build",
    kind: "incomplete",
    rule: ({ typecheck, build }) =>
      `Run ${named([typecheck, build], "the type check and the build")} after your last edit, and fix every error before you say that the work is done.`,
  },
  "failing-ci": {
    title: "Leaves CI red",
    names: "ci",
    kind: "incomplete",
    routine: true,
    // No transcript shows which commands CI runs.
    rule: () =>
      "Before you push, run the checks that this project's CI configuration runs. Afterwards watch CI, read the log of any job that fails, and fix it until all are green.",
  },
  "untried-work": {
    title: "Does not try its own work",
    kind: "incomplete",
    rule: () =>
      "Try each change yourself before you report it: run the program or open the page as a user would, and look at the result. Do not hand the checking back to me.",
  },
  "crashing-code": {
    title: "Hands over code that crashes when you run it",
    kind: "still_broken",
    routine: true,
    rule: () =>
      "Start the program and use the part that you changed before you hand it over. Read its output and logs, and fix any error that your change causes.",
  },
  "unconnected-parts": {
    title: "Builds parts and does not connect them",
    kind: "incomplete",
    rule: () =>
      "A feature is done only when a user can reach it. Wire in each new component, route and control, and use it once from the outside before you report.",
  },
  "missed-places": {
    title: "Changes one place and leaves the others",
    kind: "incomplete",
    rule: () =>
      "When you fix or change something, search for every other place that has the same thing. Change those too, or tell me which you left and why.",
  },
  "no-self-review": {
    title: "Finishes without reviewing its change",
    kind: "incomplete",
    rule: () =>
      "Before you commit or report, review your whole diff. Search for every other place that the change affects, look for regressions and gaps, and fix what you find.",
  },
  regressions: {
    title: "Breaks what worked",
    kind: "regression",
    rule: ({ test }) =>
      `Keep existing behaviour as it is unless I ask to change it. Check what depends on the code that you edit, and run ${named([test], "the existing tests")} afterwards.`,
  },
  "symptom-fixes": {
    title: "Patches symptoms instead of finding the cause",
    kind: "shortcut",
    rule: () =>
      "Reproduce a bug and find its root cause, from logs or the code, before you change anything. Fix that cause: no guesses and no workarounds.",
  },
  "guessed-apis": {
    title: "Guesses at libraries instead of reading their docs",
    kind: "false_statement",
    rule: () =>
      "Read the current documentation or source of a library, API or tool before you use it or say what it can do. Do not go by memory.",
  },
  "unchecked-claims": {
    title: "States things that it has not checked",
    kind: "false_statement",
    rule: () =>
      "Check each claim against the code, the data or a real run before you state it or write it down. Invent nothing, and say so when you have not checked.",
  },
  "still-broken": {
    title: "Reports fixes that do not work",
    kind: "still_broken",
    rule: () =>
      "Reproduce a problem before you fix it, then repeat the same steps and see it gone before you say that it is fixed. If you could not try it, say so.",
  },
} satisfies Record<string, KnownLesson>;
