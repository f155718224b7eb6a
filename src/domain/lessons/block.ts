import { Refusal } from "../../ports/refusal.ts";
import { oneLine } from "./lesson.ts";

const BEGIN = "<!-- oko:rules:begin -->";
const END = "<!-- oko:rules:end -->";
const RULE = /^- (.*) <!-- oko (\S+) -->\s*$/;

export interface WrittenFile {
  path: string;
  text: string;
}

/** The lines between the two marks, with their line ends, and the text on either side of the marks. */
function split({ path, text }: WrittenFile) {
  const [begins, ends] = [BEGIN, END].map((mark) => [...text.matchAll(new RegExp(`(?<=^\uFEFF?)${mark}`, "gm"))]);
  const [begin, end] = [begins?.[0]?.index, ends?.[0]?.index];
  if (begin === undefined && end === undefined) return undefined;
  if (begin === undefined || end === undefined || end < begin || begins?.[1] || ends?.[1]) {
    const way = `It must hold one ${BEGIN} line and then one ${END} line, or neither.`;
    throw new Refusal("block-damaged", `Oko's block in ${path} is damaged, so the file was left as it is. ${way}`);
  }
  return {
    head: text.slice(0, begin),
    lines: text.slice(begin + BEGIN.length, end).split(/(?<=\n)/),
    tail: text.slice(end + END.length),
  };
}

/** The block's rules by lesson id. */
export function rulesIn(file: WrittenFile): Map<string, string> {
  const matches = (split(file)?.lines ?? []).map((line) => RULE.exec(line));
  return new Map(matches.flatMap((match) => (match ? [[match[2] ?? "", match[1] ?? ""]] : [])));
}

/** One line that cannot open or close a comment, and so cannot hide what follows it or pass for a mark. */
export const asRule = (text: string) => oneLine(text).replaceAll("<!--", "&lt;!--").replaceAll("-->", "--&gt;");

/** Adds the rule, or replaces the one that this lesson has. A file's last line stays ended, or unended. */
export function withRule(file: WrittenFile, id: string, rule: string): string {
  const eol = /\r?\n/.exec(file.text)?.[0] ?? "\n";
  const line = `- ${rule} <!-- oko ${id} -->${eol}`;
  const block = split(file);
  if (block) {
    const at = block.lines.findIndex((each) => RULE.exec(each)?.[2] === id);
    const lines = at < 0 ? [...block.lines, line] : block.lines.with(at, line);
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
  const lines = block.lines.filter((line) => RULE.exec(line)?.[2] !== id).join("");
  if (lines.trim() !== "") return head + BEGIN + lines + END + tail;
  if (tail === "") return head.replace(/\r?\n\r?\n$/, "");
  return head.replace(/(?<=\n)\r?\n$/, "") + tail.replace(/^\r?\n/, "");
}
