import { gitAction, type ShellCommand } from "./commands.ts";

/** Where the rest of the line runs, as seen from where this command does. */
export function folderAfter({ words: [program, ...words], substituted }: ShellCommand): string {
  if (substituted || !/^(?:cd|pushd|set-location)$/i.test(program ?? "")) return ".";
  const folder = words.findLast((word) => !word.startsWith("-")) ?? "~";
  return folder.includes("--show-toplevel") ? "." : folder;
}

/** The folder that `git -C` names. */
export function gitFolder(command: ShellCommand): string {
  const options = command.words.slice(0, -gitAction(command).length);
  return options.find((_, at) => options[at - 1] === "-C") ?? ".";
}

const NAMES_A_FILE = /^\.|\.[a-z]{1,5}$|\/$/i;

/** The branch that a command switches to: "" for one that cannot be told, and undefined when it stays. */
export function branchAfter(command: ShellCommand): string | undefined {
  if (/^(?:gh pr checkout|gt (?:create|checkout|co))\b/.test(command.words.slice(0, 3).join(" "))) return "";
  const [action, ...words] = gitAction(command);
  if (action === "worktree") return words[0] === "add" ? "" : undefined;
  if ((action !== "checkout" && action !== "switch") || words.includes("--")) return undefined;
  const created = words.find((_, at) => /^(?:-q?[bBcC]|--create|--orphan)$/.test(words[at - 1] ?? ""));
  const [only, another] = words.filter((word) => word === "-" || !word.startsWith("-"));
  if (!created && action === "checkout" && (another || !only || NAMES_A_FILE.test(only))) return undefined;
  const branch = created ?? only ?? "";
  return branch === "-" || /[$`]/.test(branch) || words.includes("--detach") ? "" : branch;
}
