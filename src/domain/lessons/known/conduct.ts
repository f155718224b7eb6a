import type { KnownLesson } from "./known-lesson.ts";

/** Lessons about how the agent works with the operator. */
export const CONDUCT = {
  "premature-edits": {
    title: "Edits before you have agreed",
    kind: "overreach",
    rule: () =>
      "When I ask a question, or for an analysis or a plan, answer it and change nothing. Start editing only when I tell you to.",
  },
  "scope-creep": {
    title: "Changes things outside the request",
    kind: "overreach",
    rule: () =>
      "Change only the files and behaviour that I asked about. If something else seems to need changing, tell me and leave it as it is.",
  },
  "stops-early": {
    title: "Stops before the work is finished",
    kind: "incomplete",
    rule: () =>
      "Work through the whole request or plan without stopping. Check every item before you report, and say plainly what remains, if anything does.",
  },
  "deferred-problems": {
    title: "Leaves problems for later",
    kind: "incomplete",
    rule: () =>
      "Fix every problem that you find on the way, minor and pre-existing ones too. Do not put one off as out of scope unless I say so.",
  },
  "needless-questions": {
    title: "Asks you what it could settle itself",
    kind: "wasted_time",
    rule: () =>
      "Run commands and take routine steps yourself, without asking me to confirm them or to do them. Stop only for something destructive or a decision that is mine.",
  },
  "silent-assumptions": {
    title: "Assumes instead of asking",
    kind: "misunderstood",
    rule: () => "When a request is unclear or leaves a design choice open, ask me before you start. Do not assume.",
  },
  "no-recommendation": {
    title: "Lists options without recommending one",
    kind: "wasted_time",
    routine: true,
    rule: () =>
      "When there is a choice, weigh the options, recommend the one that is best in the long run, and say why. Tell me when you disagree with me.",
  },
  "forgets-decisions": {
    title: "Forgets what was already decided",
    kind: "ignored_instruction",
    rule: () =>
      "Check each change against the project's instructions and the decisions that we already made. Never drop, reverse or reopen one without telling me.",
  },
  "reply-language": {
    title: "Answers in the wrong language",
    kind: "ignored_instruction",
    rule: ({ language = "the language that I write in" }) =>
      `Always reply in ${language}, even when the code, logs or sources are in another language.`,
  },
  "wordy-replies": {
    title: "Writes too much",
    kind: "poor_quality",
    rule: () =>
      "Keep replies, pull request descriptions and docs short. Lead with the result, and leave out repetition and detail that I did not ask for.",
  },
  "cryptic-replies": {
    title: "Explains too cryptically",
    kind: "poor_quality",
    rule: () =>
      "Explain in plain words that stand alone: what it is, where it is and why it matters, with an example. Use no label or shorthand that you have not explained.",
  },
} satisfies Record<string, KnownLesson>;
