import type { KnownLesson } from "./known-lesson.ts";

/** Lessons about the code that the agent writes. */
export const CODE = {
  "duplicated-code": {
    title: "Writes again what already exists",
    kind: "poor_quality",
    rule: () =>
      "Search for an existing helper, component or flow before you write one, and reuse it. Extract shared code rather than copying it.",
  },
  "over-engineering": {
    title: "Builds more than is needed",
    kind: "poor_quality",
    rule: () =>
      "Choose the simplest design that meets the request. Add no layer, wrapper, option or special case that is not needed now.",
  },
  "needless-compat": {
    title: "Keeps compatibility that nobody wants",
    kind: "poor_quality",
    rule: () =>
      "Do not keep backward compatibility unless I ask for it. Update the callers and delete the old path, with no shims, aliases or legacy branches.",
  },
  "dead-code": {
    title: "Leaves dead code behind",
    kind: "poor_quality",
    rule: () => "Before you finish, delete the code, imports, files and debugging output that your change left unused.",
  },
  "fake-fallbacks": {
    title: "Uses mocks and fallbacks in place of the real thing",
    kind: "shortcut",
    rule: () =>
      "Build the real thing with real data. Add no mock, stub, placeholder or silent fallback outside tests: fail with a clear error, and tell me what is missing.",
  },
  "hard-coding": {
    title: "Hard-codes values",
    kind: "shortcut",
    rule: () => "Do not hard-code values that can vary. Take them from the data, the settings or a shared constant.",
  },
  "silenced-errors": {
    title: "Silences errors and checks",
    kind: "shortcut",
    rule: () =>
      "Fix what a check or an error reports. Never silence it with an ignore comment, a loose type, an empty catch or `--no-verify`.",
  },
  conventions: {
    title: "Departs from the project's patterns",
    kind: "ignored_instruction",
    rule: () =>
      "Before you write something new, read how its closest sibling in this project, or the reference that I name, does it. Match that structure and style exactly.",
  },
  "poor-names": {
    title: "Picks poor names",
    kind: "poor_quality",
    rule: () =>
      "Give files and identifiers precise names that say what they are, in the terms and style that their neighbours use.",
  },
  "misplaced-code": {
    title: "Puts code in the wrong place",
    kind: "poor_quality",
    rule: () =>
      "Put code in the file or package that owns the concern. Look at the existing layout before you add a file, and keep each file to one job.",
  },
  "noisy-comments": {
    title: "Writes needless comments",
    kind: "poor_quality",
    rule: () =>
      "Comment only to give a reason that the code cannot. Describe the design as it is now, with no history, rejected options or restated code.",
  },
  "foreign-text": {
    title: "Puts emoji or the wrong language in code",
    kind: "ignored_instruction",
    rule: ({ language = "the language that the project already uses", facets }) =>
      `Write code comments, commit messages, log messages and docs in ${language}${facets?.includes("emoji") ? ", without emoji" : ""}.`,
  },
  "outdated-versions": {
    title: "Uses outdated versions",
    kind: "poor_quality",
    rule: () =>
      "Look up the current version of a library, tool or model before you add it. Write for the version that this project has, and use nothing that it deprecates.",
  },
  "slow-code": {
    title: "Builds things that are slow",
    kind: "poor_quality",
    rule: () =>
      "Think about cost before you add a query, a request or a loop. Repeat no work, load only what is needed, and time the result on realistic data.",
  },
  "missing-logs": {
    title: "Logs too little to find a fault",
    kind: "incomplete",
    rule: () =>
      "Log each failure and each important step with the values needed to diagnose it. When a fault is unclear, add logging before you guess at a fix.",
  },
} satisfies Record<string, KnownLesson>;
