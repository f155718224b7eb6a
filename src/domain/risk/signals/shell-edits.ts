import type { EditEvent } from "../../../ports/events.ts";
import type { SimpleCommand } from "../../command-line.ts";
import { isCode } from "./paths.ts";

const INTERPRETER = /(?:^|\/)(?:python[\d.]*|node|ruby)$/;
const SUBSTITUTES = /\.(?:replace(?:All)?|g?sub)\(/;
const SAVES = /\.write(?:_text|File|FileSync)?\(/;
const QUOTED_PATH = /(?<=['"])[\w./-]{1,200}\.\w{1,6}(?=['"])/g;
const STRING = String.raw`('{3}|"{3}|['"])((?:[^\\]|\\.){0,600}?)`;
const REPLACEMENT = new RegExp(String.raw`\.replace(?:All)?\(\s{0,20}${STRING}\1,\s{0,20}${STRING}\3`, "gs");
const [LONGEST_SCRIPT, MOST_EDITS] = [8000, 12];

const edit = (path: string, change: EditEvent["change"], before = "", after = ""): EditEvent[] =>
  /\.\w+$/.test(path) ? [{ type: "edit", path, change, before, after }] : [];

/** The edits that a command made with `sed -i`, `rm`, a redirection or a script of its own. */
export function shellEdits(command: SimpleCommand): EditEvent[] {
  const [program, ...words] = command.words;
  if (program === "rm" || (program === "git" && words[0] === "rm"))
    return words.flatMap((path) => edit(path, "delete"));
  if ((program === "sed" || program === "perl") && words.some((word) => /^-(?:[a-zE0]{0,3}i|-in-place)/.test(word))) {
    const script = words.find((word) => /^s[/|#@]|^\/.*\/d$/.test(word)) ?? "";
    const [, before, after] = script.replace(/\\([^/])/g, "$1").split(script[script[0] === "s" ? 1 : 0] ?? "/");
    return edit(words.at(-1) ?? "", "update", before, script[0] === "s" ? after : "");
  }
  if (program === "tee") return edit(words.find((word) => !word.startsWith("-")) ?? "", "update", "", command.document);
  if (program !== "cat" && program !== "echo" && program !== "printf") return scriptEdits(inlineScript(command));
  const target = words.findIndex((word) => word.startsWith(">"));
  if (target === -1) return [];
  return edit(words[target]?.replace(/^>>?/, "") || (words[target + 1] ?? ""), "update", "", command.document);
}

/** The program that an interpreter was handed in the command itself, or "". */
export function inlineScript({ words: [program = "", option, script = ""], document }: SimpleCommand): string {
  const text = option === "-c" || option === "-e" ? script : (document ?? "");
  return text !== "" && INTERPRETER.test(program) ? text.slice(0, LONGEST_SCRIPT) : "";
}

export const rewritesFiles = (script: string) => SUBSTITUTES.test(script) && SAVES.test(script);

/** With several files in a script, there is no telling which text was in which. */
function scriptEdits(script: string): EditEvent[] {
  if (!rewritesFiles(script)) return [];
  const paths = [...new Set(script.match(QUOTED_PATH))].filter(isCode).slice(0, MOST_EDITS);
  const pairs = paths.length === 1 ? [...script.matchAll(REPLACEMENT)] : [];
  const side = (group: number) => pairs.map((pair) => pair[group]?.replaceAll("\\n", "\n")).join("\n");
  return paths.flatMap((path) => edit(path, "update", side(2), side(4)));
}

/** The file that `cp` made. */
export const copiedTo = ({ words }: SimpleCommand) => (words[0] === "cp" ? words.at(-1) : undefined);

export const movedAway = ({ words }: SimpleCommand) => (words[0] === "mv" ? words.slice(1, -1) : []);

/** The files that Git put back as they were; "." stands for all. */
export function reverted({ words: [program, action, ...rest] }: SimpleCommand): string[] {
  if (program !== "git") return [];
  if (action === "reset") return rest.includes("--hard") ? ["."] : [];
  return action === "checkout" || (action === "restore" && !rest.includes("--staged")) ? rest : [];
}
