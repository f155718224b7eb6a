import { type Command, forEachChild, parse, type Redirection, type SyntaxNode, type Word } from "unbash";

/** A command as it was typed, with quotes removed. Nothing is expanded. */
export interface TypedCommand {
  /** Its words, with the variables that are set for it and without its redirections. */
  typed: string[];
  /** The operator that follows it: `&&`, `||`, `|`, `;`, `&`, or "" at the end. */
  joint: string;
  /** The text of its here-document. */
  document?: string;
  /** The file that its output goes to. */
  output?: { path: string; appends: boolean };
  /** It stands in `$(…)`, so it runs before the command that holds it and has no joint. */
  substituted?: boolean;
}

const MAY_HOLD_COMMANDS = /[$`(]/;

/** Every simple command of a line, in the order in which they start. A line with a syntax error gives what can be read. */
export function typedCommandsIn(line: string): TypedCommand[] {
  const commands: TypedCommand[] = [];
  const join = (joint: string) => {
    const last = commands.findLast(({ substituted }) => !substituted);
    if (last) last.joint = joint;
  };
  const visit = (node: SyntaxNode, substituted: boolean): void => {
    if (node.type === "Word" && !MAY_HOLD_COMMANDS.test(node.text)) return;
    const inner = substituted || node.type === "CommandExpansion" || node.type === "ProcessSubstitution";
    const first = commands.length;
    if (node.type === "AndOr" || node.type === "Pipeline") {
      node.commands.forEach((each, index) => {
        if (index > 0 && !substituted) join(node.type === "Pipeline" ? "|" : (node.operators[index - 1] ?? ""));
        visit(each, substituted);
      });
    } else forEachChild(node, (child) => visit(child, inner));

    if (node.type === "Command") commands.push({ ...typedCommand(node), ...(substituted && { substituted }) });
    else if (node.type === "Statement" && !substituted && commands.length > first) join(node.background ? "&" : ";");
    else if (node.type === "Redirected") {
      const { output } = redirected(node.redirects);
      for (const command of commands.slice(first)) command.output ??= output;
    }
  };
  visit(parse(line), false);
  if (commands.at(-1)?.joint === ";") join("");
  return commands;
}

function typedCommand({ prefix, name, args, redirects }: Command): TypedCommand {
  const words = [...prefix.filter((each) => each.type === "Assignment"), ...(name ? [name] : []), ...args];
  const typed = words.map((word) => {
    if (word.type === "Word") return unquoted(word);
    return word.value.type === "Word" ? `${word.name}=${unquoted(word.value)}` : word.text;
  });
  return { typed, joint: "", ...redirected(redirects) };
}

/** Agents on Windows run PowerShell, where a backslash between two names is part of a path. */
const WINDOWS_PATH = /^(?:[^\s'"\\]|\\(?=[\w.]))+$/;

const unquoted = ({ text, value }: Word) => (text.indexOf("\\") > 0 && WINDOWS_PATH.test(text) ? text : value);

function redirected(redirects: readonly Redirection[]): Pick<TypedCommand, "document" | "output"> {
  const found: Pick<TypedCommand, "document" | "output"> = {};
  for (const redirect of redirects) {
    if (redirect.type === "HereDoc") found.document = redirect.body.text;
    else if (redirect.target && /^&?>[>|]?$/.test(redirect.operator) && isStandardOutput(redirect)) {
      found.output = { path: unquoted(redirect.target), appends: redirect.operator.endsWith(">>") };
    }
  }
  return found;
}

const isStandardOutput = ({ descriptor }: Redirection) =>
  !descriptor || (descriptor.type === "FileDescriptor" && descriptor.value === 1);
