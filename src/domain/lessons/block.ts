import { Refusal } from "../../ports/refusal.ts";
import { oneLine } from "./lesson.ts";

const BEGIN = "<!-- oko:rules:begin -->";
const END = "<!-- oko:rules:end -->";
/** A list item, which a formatter may have given another bullet or wrapped, or else one line. */
const ENTRY = /[ \t]*(?:[-*+]|\d+[.)]) .*(?:(?<!-->\s*)\r?\n[ \t]+(?![-*+] |\d+[.)] )\S.*)*(?:\r?\n)?|[^\n]*\n|[^\n]+/g;
const RULE = /^[ \t]*(?:[-*+] |\d+[.)] )?(.*?)<!--\s+oko\s+(\S+)\s+-->\s*$/s;
/** Marks in a code block are an example, such as a page about Oko has. */
const FENCED = /^(`{3,}|~{3,})[^`\n]*\n[\s\S]*?^\1[`~]*[ \t]*$/gm;

export interface WrittenFile {
  path: string;
  text: string;
}

/** The entries between the two marks, with their line ends, and the text on either side of the marks. */
function split({ path, text }: WrittenFile) {
  const prose = text.replace(FENCED, (code) => " ".repeat(code.length));
  const [begins, ends] = [BEGIN, END].map((mark) => [...prose.matchAll(new RegExp(`(?<=^\uFEFF?)${mark}`, "gm"))]);
  const [begin, end] = [begins?.[0]?.index, ends?.[0]?.index];
  if (begin === undefined && end === undefined) return undefined;
  if (begin === undefined || end === undefined || end < begin || begins?.[1] || ends?.[1]) {
    const way = `It must hold one ${BEGIN} line and then one ${END} line, or neither.`;
    throw new Refusal("block-damaged", `Oko's block in ${path} is damaged, so the file was left as it is. ${way}`);
  }
  return {
    head: text.slice(0, begin),
    entries: [...(text.slice(begin + BEGIN.length, end).match(ENTRY) ?? [])],
    tail: text.slice(end + END.length),
  };
}

/** The block's rules by lesson id. */
export function rulesIn(file: WrittenFile): Map<string, string> {
  const matches = (split(file)?.entries ?? []).map((entry) => RULE.exec(entry));
  return new Map(matches.flatMap((match) => (match ? [[match[2] ?? "", oneLine(match[1] ?? "")]] : [])));
}

export const markOf = (id: string) => `<!-- oko ${id} -->`;

/** One line that cannot open or close a comment, and so cannot hide what follows it or pass for a mark. */
export const asRule = (text: string) => oneLine(text).replaceAll("<!--", "&lt;!--").replaceAll("-->", "--&gt;");

/** Adds the rule, or replaces the one that this lesson has. A file's last line stays ended, or unended. */
export function withRule(file: WrittenFile, id: string, rule: string): string {
  const eol = /\r?\n/.exec(file.text)?.[0] ?? "\n";
  const line = `- ${rule} ${markOf(id)}${eol}`;
  const block = split(file);
  if (block) {
    const at = block.entries.findIndex((each) => RULE.exec(each)?.[2] === id);
    const lines = at < 0 ? [...block.entries, line] : block.entries.with(at, line);
    return block.head + BEGIN + lines.join("") + END + block.tail;
  }
  const added = BEGIN + eol + line + END;
  if (/^\uFEFF?$/.test(file.text)) return file.text + added + eol;
  return file.text + (file.text.endsWith("\n") ? eol + added + eol : eol + eol + added);
}

/** With its last rule the block goes too, and with it the line ends that came with it. */
export function withoutRule(file: WrittenFile, id: string): string {
  const block = split(file);
  if (!block || !rulesIn(file).has(id)) return file.text;
  const { head, tail } = block;
  const lines = block.entries.filter((entry) => RULE.exec(entry)?.[2] !== id).join("");
  if (lines.trim() !== "") return head + BEGIN + lines + END + tail;
  if (tail === "") return head.replace(/(\r?\n)\1$/, "");
  return head.replace(/(?<=\n)\r?\n$/, "") + tail.replace(/^\r?\n/, "");
}
