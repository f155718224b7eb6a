import { stepsHeldBack } from "./facets.ts";
import { type KnownLesson, named } from "./known-lesson.ts";

/** Lessons about git, the tools around the code, and what is kept beside it. */
export const REPOSITORY = {
  "review-comments": {
    title: "Leaves review comments unanswered",
    kind: "incomplete",
    rule: () =>
      "When the branch has an open pull request, read its review comments without being asked. Fix the valid ones, and answer the others with the reason.",
  },
  "stale-docs": {
    title: "Leaves the docs behind",
    kind: "incomplete",
    rule: ({ docs, facets }) => {
      const lacksReadme = docs.length > 0 && facets?.includes("readme") && !docs.some((path) => /readme/i.test(path));
      const places = `${lacksReadme ? "the README and " : ""}${named(docs, "the README and the docs")}`;
      return `When you change behaviour, commands or settings, update ${places} in the same change. Say so if nothing there needed it.`;
    },
  },
  "stale-changelog": {
    title: "Leaves the changelog behind",
    names: "changelog",
    kind: "incomplete",
    rule: ({ changelog }) =>
      `Add a short entry to ${named([changelog], "the changelog")} for every change that a user would notice, in the same commit.`,
  },
  "stale-plan": {
    title: "Does not keep the plan up to date",
    kind: "incomplete",
    rule: ({ documents = [] }) =>
      `Keep ${named(documents, "the plan, task list or issue that you work from")} up to date as you go: mark what is done, and write down decisions and what remains.`,
  },
  "stale-translations": {
    title: "Leaves translations behind",
    kind: "incomplete",
    rule: ({ translations }) =>
      `Put every text that users see in ${named([translations], "the translation files")}, and update all languages in the same change.`,
  },
  "wrong-branch": {
    title: "Works on the wrong branch",
    kind: "ignored_instruction",
    rule: ({ trunk, facets }) =>
      `Check the current branch before you edit, and start each new piece of work ${facets?.includes("worktree") ? "in a worktree and " : ""}on a branch of its own. Never commit directly to ${named([trunk], "the main branch")}.`,
  },
  "unasked-commits": {
    title: "Commits, pushes or merges without leave",
    kind: "overreach",
    rule: ({ facets }) =>
      `Do not ${stepsHeldBack(facets).join(", ")} or release until I tell you to. Finish the change and wait for my review.`,
  },
  "unpushed-work": {
    title: "Leaves you to ask whether work is committed",
    kind: "incomplete",
    rule: () => "End each piece of work by saying what is committed, what is pushed and what is still only on disk.",
  },
  "lumped-commits": {
    title: "Does not commit in logical steps",
    kind: "poor_quality",
    rule: () =>
      "Make one self-contained commit for each logical change. Stage only the files that belong to it, and never mix unrelated changes.",
  },
  "commit-messages": {
    title: "Writes commit messages against the convention",
    kind: "ignored_instruction",
    rule: ({ facets = [] }) =>
      [
        facets.includes("conventional")
          ? "Write commit messages and pull request titles as Conventional Commits."
          : "Write commit messages and pull request titles in this repository's convention. Read the recent log first, and match its format and language.",
        ...(facets.includes("attribution") ? ["Never name yourself in them, as a co-author or otherwise."] : []),
      ].join(" "),
  },
  "stray-files": {
    title: "Leaves or commits stray files",
    kind: "overreach",
    rule: () =>
      "Keep temporary scripts, notes, reports and generated files out of the repository. Delete yours when you finish, and check `git status` before you commit.",
  },
  "wrong-runner": {
    title: "Uses the wrong package manager or environment",
    kind: "ignored_instruction",
    rule: ({ runner }) =>
      `Use ${named([runner], "this project's own package manager and environment")} to install packages and run scripts, and no other.`,
  },
  "wrong-shell": {
    title: "Uses commands for the wrong shell",
    kind: "ignored_instruction",
    rule: () =>
      "Check which shell and operating system I use before you run or suggest a command, and use only its syntax.",
  },
  "dev-servers": {
    title: "Mishandles running servers",
    kind: "wasted_time",
    rule: ({ facets }) =>
      facets?.includes("restart")
        ? "When a change needs a restart to take effect, restart the project's server yourself and check that it is up before you report. Do not start a second one."
        : "Check whether a server is already running before you start one, and never stop a process that you did not start. Tell me when a change needs a restart.",
  },
  "destroyed-work": {
    title: "Deletes or reverts work that it should keep",
    kind: "overreach",
    rule: () =>
      "Never delete, revert or overwrite existing work or data, my own edits included, without asking. Read a file again before you rewrite it.",
  },
  "leaked-secrets": {
    title: "Is careless with secrets",
    kind: "overreach",
    rule: () =>
      "Never print, hard-code or commit a key, token or password. Read secrets from the environment, and leave `.env` files as they are unless I ask.",
  },
} satisfies Record<string, KnownLesson>;
