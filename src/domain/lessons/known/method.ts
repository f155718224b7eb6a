import { type KnownLesson, listed, named } from "./known-lesson.ts";

/** Lessons about how the agent goes about a task. */
export const METHOD = {
  "works-alone": {
    title: "Has to be told to use subagents",
    kind: "wasted_time",
    rule: () =>
      "Hand independent parts of a larger task, and reviews of it, to subagents that work in parallel, without being asked. Check what they bring back before you report.",
  },
  "unplanned-work": {
    title: "Has to be asked for a plan",
    kind: "overreach",
    routine: true,
    rule: () =>
      "Before a change that spans several files or has a design choice in it, give me a short plan and wait for my answer.",
  },
  "unread-context": {
    title: "Starts without reading what the project has",
    kind: "misunderstood",
    rule: ({ documents = [] }) =>
      `Before you answer or edit, read ${named(documents, "the project's own instructions, skills and docs on the subject")}, and the code that is already there.`,
  },
  "unused-tools": {
    title: "Has to be reminded of your skills and tools",
    kind: "ignored_instruction",
    rule: ({ tools = [] }) => {
      const names = tools.map((tool) => (tool.includes(" ") ? `the ${tool}` : `\`${tool}\``));
      const what = listed(names, "the skill, workflow or tool that this project has for a task");
      return `Use ${what} whenever ${tools.length > 1 ? "they apply" : "it applies"}, without being asked.`;
    },
  },
  "no-research": {
    title: "Has to be told to look things up",
    kind: "false_statement",
    rule: () =>
      "Before you design something new or try a second fix, search the web for the official docs and for how established projects do it. Say what you found.",
  },
  "unrecorded-findings": {
    title: "Leaves findings and decisions in the chat",
    kind: "incomplete",
    rule: ({ documents = [] }) =>
      `When we settle a decision or find a cause, write it into ${named(documents, "the project's notes or docs")} at once, so that the next session can go on from there.`,
  },
  "missing-steps": {
    title: "Does not say how to run or check its work",
    kind: "incomplete",
    routine: true,
    rule: () =>
      "Whenever I have to run, set up or try something, give me the exact commands or steps, and say what I should see.",
  },
  "unreported-status": {
    title: "Does not say where the work stands",
    kind: "incomplete",
    routine: true,
    rule: () =>
      "End each piece of work by saying what is done, what is still running or left, and what you would do next.",
  },
  "stale-branches": {
    title: "Works from an old checkout and leaves merged branches",
    kind: "incomplete",
    rule: ({ trunk }) =>
      `Start new work from the latest ${named([trunk], "main branch")}. After a merge, update it and delete the merged branch and its worktree.`,
  },
} satisfies Record<string, KnownLesson>;
