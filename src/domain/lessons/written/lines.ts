/** One thing that a rule file says. */
export interface Line {
  /** On one line, without list marks, emphasis and comments. */
  text: string;
  line: number;
  /** Its start as the file has it, by which git can find it. */
  opening: string;
  /** For a list item, the words above its list, where they forbid it or say when it is due. */
  lead?: string;
}

const UNSAID =
  /^\uFEFF?---\r?\n[\s\S]*?\n---|^[ \t]*(`{3,}|~{3,})[\s\S]*?(?:^[ \t]*\1|$(?![\s\S]))|<!--[\s\S]*?(?:-->|$(?![\s\S]))/gm;
const MARK = /^\s*(?:>\s*)*(?:(?:[-*+•]|\d+[.)])\s+(?:\[[ x]\]\s+)?)?/;
const NO_PROSE = /^\s*(?:#|\||[-=_*]{3,}|@\S+\s*$|$)/;
const SENTENCE_END = /(?<=[^\s.]{3}[.!])\s+(?=[\p{Lu}`*])|(?<=[。！])/u;
const LEADS = /^\s*#|[:：][*_]*\s*$|^\s*\*\*[^*]+\*\*\s*$/;
/** Any other heading only names a subject, and would lend it to every line below. */
const BINDS =
  /\b(?:never|(?:do|to) not|not to|don['’]?ts?|avoid|forbidden|prohibited|anti-?patterns?|always|must|before|after|done|checklist|nunca|jamais|antes|avant)\b|нельзя|запрещ|перед|禁止|不要|必须|必須|[交成了ト]前|금지/i;
const LONGEST_LEAD = 80;
const SHORTEST = 8;
const LONGEST = 400;
const OPENING = 60;

/** The sentences of a Markdown text's paragraphs and list items. Code, headings and tables state no rule. */
export function linesIn(markdown: string): Line[] {
  const rows = markdown.replace(UNSAID, (unsaid) => unsaid.replace(/[^\n]/g, "")).split(/\r?\n/);
  const blocks: { line: number; rows: string[]; lead?: string }[] = [];
  let above = { words: "", depth: -1 };
  rows.forEach((row, index) => {
    const mark = MARK.exec(row)?.[0] ?? "";
    const isItem = /[^\s>]/.test(mark);
    const depth = isItem ? row.search(/\S/) : -1;
    const lead = isItem && depth > above.depth ? above.words : "";
    const last = blocks.at(-1);
    const wraps = last && last.line + last.rows.length === index + 1 && !isItem;
    if (LEADS.test(row)) above = { words: bindingIn(row.slice(mark.length)), depth };
    else if (isItem ? !lead : !wraps && /^\S/.test(row)) above = { words: "", depth };
    if (NO_PROSE.test(row)) return;
    if (wraps) last.rows.push(row.slice(mark.length));
    else blocks.push({ line: index + 1, rows: [row.slice(mark.length)], lead });
  });
  return blocks.flatMap(({ line, rows: own, lead }) =>
    sentencesOf(own.join("\n"), line).map((each, index) => (lead && index === 0 ? { ...each, lead } : each)),
  );
}

function bindingIn(row: string): string {
  const words = row.replace(/\*\*|__/g, "").replace(/^\P{L}+|[\s:：]+$/gu, "");
  return words.length <= LONGEST_LEAD && BINDS.test(words) ? words : "";
}

/** "Commit secrets" under "Never" says the opposite of what it says alone. */
export const inContext = ({ lead, text }: Pick<Line, "lead" | "text">) => (lead ? `${lead}: ${text}` : text);

function sentencesOf(block: string, firstLine: number): Line[] {
  let [line, from] = [firstLine, 0];
  return block.split(SENTENCE_END).flatMap((sentence) => {
    const start = block.indexOf(sentence, from);
    line += block.slice(from, start).split("\n").length - 1;
    from = start;
    const text = sentence
      .replace(/\*\*|__/g, "")
      .replace(/\s+/g, " ")
      .trim();
    const opening = (sentence.trim().split("\n")[0] ?? "")
      .slice(0, OPENING)
      .trimEnd()
      .replace(/[\ud800-\udbff]$/, "");
    return text.length >= SHORTEST && text.length <= LONGEST ? { text, line, opening } : [];
  });
}
