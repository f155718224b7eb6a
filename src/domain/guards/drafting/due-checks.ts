import type { Habits } from "../../history/habits.ts";
import { toolsIn } from "../../shell/commands.ts";
import { literal } from "../../text/pattern.ts";
import { isCommand, slug } from "./banned.ts";
import { anyCheck, type CheckKind, codeOf, NO_CHECK_WANTED, type Shape } from "./shapes.ts";

const r = String.raw;
const DEMANDS = /(?<!never |not |n['’]t )\brun\b|\bmust pass\b|(?:^|: )`/i;
const DUE =
  /\bbefore (?:(?:each|every|any|you|a|making|trying|to|git) )*(commit|push|submit|open|creat|request|finish|complet|consider|report|hand|declar|say|claim|mark)|\bafter (?:(?:each|every|any|all|making) )+(?:code )?(?:change|edit)/i;
/** A guard cannot tell when such a rule applies, or which of its commands. */
const CONDITIONAL = /^for\b|\b(?:if|when|whenever|optional(?:ly)?|that|which|e\.g|relevant|affected)\b|` or `/i;
const KINDS: [CheckKind, RegExp][] = [
  ["test", /\brun (?:all |the )*(?:unit )?(?:tests|test suite)\b/i],
  ["lint", /\brun (?:the )?lint(?:er|ing)?\b/i],
  ["build", /\brun (?:the |a )?(?:build|type[ -]?check(?:er)?)\b/i],
];

/** Guards for a sentence that wants checks to be run before a commit, a push or the end of the work. */
export function checksDueIn(sentence: string, habits: Habits): Shape[] {
  const due = DUE.exec(sentence);
  if (!due || !DEMANDS.test(sentence) || CONDITIONAL.test(sentence)) return [];
  const occasion = due[1]?.toLowerCase() ?? "";
  const action = occasion === "commit" ? occasion : /^(?:push|submit|open|creat|request)/.test(occasion) && "push";
  const shape = (name: string, needs_command: string, check?: string): Shape => ({
    name: `${name}-first`,
    on: "stop",
    paths: codeOf(habits, check),
    needs_command,
    ...(action && { before: r`^git ${action}\b` }),
    unless_asked: NO_CHECK_WANTED,
  });

  const spans = [...sentence.matchAll(/`([^`]+)`/g)].map(([, span = ""]) => span);
  const commands = spans.filter(isCommand).flatMap((span) => toolsIn(span.replace(/^bun x /, "bunx ")));
  const named = commands.flatMap(({ words }) => {
    const end = words.findIndex((word, at) => at > 0 && !/^\w[\w:-]*$/.test(word));
    const task = words.slice(0, end === -1 ? undefined : end).filter((word) => word !== "run");
    if (/^(?:cd|git|gh)$/.test(task[0] ?? "")) return [];
    const check = shape(
      slug(task.join(" ")),
      r`^(?:bun x )?${task.map(literal).join(r`(?: \S+)*? `)}\b`,
      task.join(" "),
    );
    return commands.length > 1 ? { ...check, hint: `This is about \`${words.join(" ")}\`.` } : check;
  });
  if (spans.length > 0) return named;
  return KINDS.flatMap(([kind, words]) =>
    words.test(sentence) ? shape(kind, anyCheck([kind], [habits[kind]]), habits[kind]) : [],
  );
}
