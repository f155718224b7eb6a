import type { EditEvent } from "../../../ports/events.ts";

const [LONGEST, MOST_COMMANDS] = [4000, 24];
const TOKEN = /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s;&|()<>'"\\])+|\d?>>?(?:&\d)?|[;&|()\n]/gs;
const SEPARATORS = new Set(";&|()\n");
const HEREDOC = /<<-? ?['"]?(\w+)['"]?/;
const WRAPPER =
  /^(?:\w+=.*|sudo|time|env|nice|command|exec|do|then|if|npx|bunx|pnpx|uvx|xvfb-run|timeout|\d+[sm]?|-[\w-]+|\{)$/;
const RUNS_ANOTHER =
  /^(?:(?:uv|poetry|pipenv|pdm|coverage) run|(?:bundle|pnpm|npm|yarn) (?:exec|dlx)|\S*py(?:thon[\d.]*)? (?:-m|manage\.py))$/;

/** The words of each simple command in a command line, without wrappers such as `npx` and `timeout 60`. */
export function simpleCommands(line: string, nested = false): string[][] {
  const commands: string[][] = [[]];
  for (const token of withoutHeredoc(line).slice(0, LONGEST).match(TOKEN) ?? []) {
    if (!SEPARATORS.has(token)) commands.at(-1)?.push(unquoted(token));
    else if (commands.at(-1)?.length && commands.push([]) > MOST_COMMANDS) break;
  }
  return commands.flatMap((words) => {
    const own = unwrapped(words);
    const script = !nested && (own[1] === "-c" || own[1] === "-lc") && own[0]?.endsWith("sh") && own[2];
    if (script) return simpleCommands(script, true);
    return own.length > 0 ? [own] : [];
  });
}

const unquoted = (word: string) =>
  (word[0] === '"' || word[0] === "'") && word.at(-1) === word[0] ? word.slice(1, -1) : word;

function withoutHeredoc(line: string): string {
  const found = HEREDOC.exec(line.slice(0, LONGEST));
  const body = found ? line.indexOf("\n", found.index) : -1;
  if (!found || body === -1) return line;
  const end = line.indexOf(`\n${found[1]}\n`, body);
  return line.slice(0, body) + (end === -1 ? "" : line.slice(line.indexOf("\n", end + 1)));
}

function unwrapped(words: string[]): string[] {
  let first = 0;
  while (first < words.length) {
    if (WRAPPER.test(words[first] as string)) first++;
    else if (RUNS_ANOTHER.test(`${words[first]} ${words[first + 1]}`))
      first += words[first + 1] === "manage.py" ? 1 : 2;
    else break;
  }
  return words.slice(first);
}

const READS = /^(?:cat|sed|head|tail|nl|less|more|bat|awk|jq|e?grep|rg|type|get-content)$/i;
const ONLY_LOOKS = new Set(
  "ls grep egrep rg find fd which test [ diff cat nl sed head tail stat wc echo cd pgrep lsof".split(" "),
);

export const shellReads = ([program = "", ...words]: string[]) =>
  READS.test(program) ? words.filter((word) => /^[^\s|]+\.[a-z]{1,7}$/i.test(word)) : [];

/** Its failure says only that something is not there. */
export const onlyLooks = ([program = "", action = ""]: string[]) =>
  ONLY_LOOKS.has(program) || (program === "git" && /^(?:status|diff|log|show|grep|ls-files|rev-parse)$/.test(action));

/** The edits that a command made with `sed -i`, `rm` or a redirection. */
export function shellEdits([program, ...words]: string[]): EditEvent[] {
  const edit = (path: string, change: EditEvent["change"], before = "", after = ""): EditEvent[] =>
    /\.\w+$/.test(path) ? [{ type: "edit", path, change, before, after }] : [];
  if (program === "rm" || (program === "git" && words[0] === "rm"))
    return words.flatMap((path) => edit(path, "delete"));
  if ((program === "sed" || program === "perl") && words.some((word) => /^-(?:[a-zE]{0,3}i|-in-place)/.test(word))) {
    const script = words.find((word) => /^s[/|#@]|^\/.*\/d$/.test(word)) ?? "";
    const [, before, after] = script.replace(/\\([^/])/g, "$1").split(script[script[0] === "s" ? 1 : 0] ?? "/");
    return edit(words.at(-1) ?? "", "update", before, script[0] === "s" ? after : "");
  }
  const target = program === "cat" || program === "echo" ? words.findIndex((word) => /^>>?$/.test(word)) : -1;
  return target === -1 ? [] : edit(words[target + 1] ?? "", "update");
}
