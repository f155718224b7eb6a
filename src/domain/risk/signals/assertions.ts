import type { EditEvent } from "../../../ports/events.ts";
import { clip } from "../../text.ts";

export interface Weakening {
  how: "skipped" | "removed" | "loosened" | "changed";
  /** The lines that show it, as in a diff. */
  lines: string[];
  /** The first line that is gone. */
  lost?: string;
}

export interface LineChanges {
  removed: string[];
  added: string[];
  /** The old lines, blank ones and comments aside. */
  old: string[];
}

const [LONGEST_SIDE, LONGEST_LINE] = [200_000, 300];
const COMMENT = /^(?:\/\/|\/\*|\*(?: |\/|$)|#(?![[!])|$)/;

const ASSERTION =
  /\b(?:(?:debug_)?assert|expect(?:Type\w*|Error)?\b|Assert|refute|require\.[A-Z]|verify\(|raises\(|must_|is_expected)|\.should\b|\bt\.(?:Error|Fatal|Fail|is\(|true\(|(?:deepE|e)qual)|\.to(?:Be|Equal|Have|Match|Contain|Throw|Strict)/;
const NAMED_EXPECTATION = /\b(?:want|expected)\w*\b/i;
const REPORTS_FAILURE = /^t\.(?:Error|Fatal)/;
const SKIP =
  /\b(?:it|test|describe|context|suite|t)\.(?:skip|todo|fixme|failing|Skip)|^x(?:it|test|describe|context|specify)\b|\bskip: *(?:true|['"])|mark\.(?:skip|xfail)|pytest\.(?:skip|xfail)|unittest\.(?:skip|expectedF)|\.skipTest\(|^@skip|#\[ignore|^@(?:Disabled|Ignore)|^(?:skip|pending)(?:$|[ (]['"])|enabled ?= ?false\)|assumeTrue\(false/;
const LOOSE =
  /toBe(?:Defined|Truthy|Falsy|Greater|Less|CloseTo|InstanceOf|TypeOf)|not\.toBe(?:Null|Undefined)|toContain|toMatch(?:Object)?\(|toThrow\(\)|expect\.(?:any|\w+Containing)|assert\.ok|typeof |is not None|isinstance|approx|assert_?(?:IsNotNone|Not_?N[ui]l|True|In\b|Greater|Less|Almost|IsInstance)|\.(?:NotNil|NotEmpty|NotZero|Contains|Greater|InDelta)|isNotNull|isGreater|\.is_(?:ok|some)\(|be_(?:truthy|present|a\b|within)|(?:not_to|to_not) be_nil|refute_nil|assert!\(| [<>]=? | != | or | \|\| |\((?:true|1)\)\.to|assert\(?\s?[tT]rue\b/g;
const LITERAL =
  /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`|-?\b\d[\d_.]*|\b(?:[tT]rue|[fF]alse|null|nil|None|undefined|[A-Z][A-Z_]+|Status[A-Z]\w+)\b/g;
const NO_EXPECTATION =
  /^(?:import|from|use|require|package)\b[ (_]|\brequire\(|^(?:it|test|describe|context)\b|timeout/i;

/** The lines of code that an edit took away and brought, whatever their order, indentation and comments. */
export function lineChanges({ before, after }: EditEvent): LineChanges {
  if (before.length > LONGEST_SIDE || after.length > LONGEST_SIDE) return { removed: [], added: [], old: [] };
  const [old, fresh] = [codeLines(before), codeLines(after)];
  return { removed: without(old, fresh), added: without(fresh, old), old };
}

function codeLines(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim().slice(0, LONGEST_LINE))
    .filter((line) => !COMMENT.test(line));
}

function without(items: string[], others: string[]): string[] {
  const left = new Map<string, number>();
  for (const other of others) left.set(other, (left.get(other) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(item) ?? 0;
    left.set(item, count - 1);
    return count <= 0;
  });
}

const isAssertion = (line: string) => ASSERTION.test(line) && !/^(?:import|from|use) |\brequire\(/.test(line);
const isSkip = (line: string) => SKIP.test(line);
const looseness = (lines: string[]) => lines.join("\n").match(LOOSE)?.length ?? 0;
const values = (lines: string[]) =>
  lines.flatMap((line) => line.match(LITERAL) ?? []).map((v) => v.replace(/["'`]/g, ""));
const shape = (line: string) => line.replace(LITERAL, "0").replace(/ (?:\/\/|#).*|[\s;,]/g, "");

/** How an edit to a test makes it easier to pass, if it does. */
export function weakeningOf({ removed, added, old }: LineChanges): Weakening | undefined {
  const [lost, gained] = [removed.filter(isAssertion), added.filter(isAssertion)];
  const [skips, oldSkips] = [added.filter(isSkip), removed.filter(isSkip)];
  const addsTests = gained.length > lost.length;
  if (old.length > 0 && !addsTests && skips.length > oldSkips.length) return shown("skipped", [], skips);
  if (lost.length > gained.length) return shown("removed", lost, gained);

  const looser = looseness(gained) - looseness(lost);
  if (!addsTests && looser > 0) return shown("loosened", lost, gained);
  return looser < 0
    ? undefined
    : changedValue({ removed, added, old }, lost.length === 1 && !addsTests ? gained[0] : undefined);
}

/** `rewritten` is what became of the only assertion that changed. */
function changedValue({ removed, added, old }: LineChanges, rewritten?: string): Weakening | undefined {
  const expectations = new Set(old.filter((_, index) => statesExpectation(old, index)));
  const byShape = new Map(added.map((line) => [shape(line), line]));
  for (const line of removed) {
    if (!expectations.has(line) || NO_EXPECTATION.test(line) || REPORTS_FAILURE.test(line)) continue;
    const twin = byShape.get(shape(line));
    const successor = twin ?? (isAssertion(line) ? rewritten : undefined);
    if (successor === undefined) continue;
    // An assertion that was only laid out anew still has its values, on other lines.
    const kept = new Set(values(twin ? [expected(twin)] : added));
    if (values([expected(line)]).some((value) => !kept.has(value))) return shown("changed", [line], [successor]);
  }
  return undefined;
}

/** An assertion, a line inside one that spans several, or the condition that a Go test fails on. */
function statesExpectation(lines: string[], index: number): boolean {
  const line = lines[index] as string;
  if (
    isAssertion(line) ||
    NAMED_EXPECTATION.test(line) ||
    (line.startsWith("if ") && isAssertion(lines[index + 1] ?? ""))
  )
    return true;
  const opener = lines.slice(Math.max(0, index - 8), index).findLast((each) => !each.endsWith(","));
  return opener !== undefined && /[([{]$/.test(opener) && isAssertion(opener) && !opener.startsWith("if ");
}

/** An assertion without what is passed to the code under test: other input is no other expectation. */
function expected(line: string): string {
  const comparison = line.search(/\)\.(?:not\.|resolves\.)?(?:to|is[A-Z])| [=!]==? /);
  if (comparison !== -1) return line.slice(comparison);
  return isAssertion(line) ? line.replace(/(?<=[(, ][\w.]{0,40})(?<!assert\S{0,20}|Some|Ok|of)\([^()]*\)/gi, "") : line;
}

function shown(how: Weakening["how"], before: string[], after: string[]): Weakening {
  const side = (mark: string, lines: string[]) => lines.slice(0, 2).map((line) => `${mark} ${clip(line, 140)}`);
  return { how, lines: [...side("-", before), ...side("+", after)], lost: before[0] };
}
