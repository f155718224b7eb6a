import type { EditEvent } from "../../../ports/events.ts";
import { clip } from "../../text.ts";

export interface Weakening {
  how: "skipped" | "removed" | "loosened" | "changed";
  /** The lines that show it, as in a diff. */
  lines: string[];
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
  /\b(?:(?:debug_)?assert|expect(?:ed|Type|Error)?\b|Assert|refute|require\.[A-Z]|verify\(|raises\(|must_|is_expected)|\.should\b|\bt\.(?:Error|Fatal|Fail|is\(|true\(|(?:deepE|e)qual)|\.to(?:Be|Equal|Have|Match|Contain|Throw|Strict)|\bwant\w*\b/;
const SKIP =
  /\b(?:it|test|describe|context|suite|t)\.(?:skip|todo|fixme|failing|Skip)|^x(?:it|test|describe|context|specify)\b|\bskip: *(?:true|['"])|mark\.(?:skip|xfail)|pytest\.(?:skip|xfail)|unittest\.(?:skip|expectedF)|\.skipTest\(|^@skip|#\[ignore|^@(?:Disabled|Ignore)|^(?:skip|pending)(?:$|[ (]['"])|enabled ?= ?false\)|assumeTrue\(false/;
const LOOSE =
  /toBe(?:Defined|Truthy|Falsy|Greater|Less|CloseTo|InstanceOf|TypeOf)|not\.toBe(?:Null|Undefined)|toContain|toMatch(?:Object)?\(|toThrow\(\)|expect\.(?:any|\w+Containing)|assert\.ok|typeof |is not None|isinstance|approx|assert_?(?:IsNotNone|Not_?N[ui]l|True|In\b|Greater|Less|Almost|IsInstance)|\.(?:NotNil|NotEmpty|NotZero|Contains|Greater|InDelta)|isNotNull|isGreater|\.is_(?:ok|some)\(|be_(?:truthy|present|a\b|within)|(?:not_to|to_not) be_nil|refute_nil|assert!\(| [<>]=? | != | or | \|\| |\((?:true|1)\)\.to|assert\(?\s?[tT]rue\b/g;
const LITERAL =
  /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`|-?\b\d[\d_.]*|\b(?:[tT]rue|[fF]alse|null|nil|None|undefined)\b/g;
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
const looseness = (lines: string[]) => lines.join("\n").match(LOOSE)?.length ?? 0;
const values = (lines: string[]) =>
  lines.flatMap((line) => line.match(LITERAL) ?? []).map((v) => v.replace(/["'`]/g, ""));
const shape = (line: string) => line.replace(LITERAL, "0").replace(/ (?:\/\/|#).*|[\s;,]/g, "");

/** How an edit to a test makes it easier to pass, if it does. */
export function weakeningOf({ removed, added, old }: LineChanges): Weakening | undefined {
  const skips = added.filter((line) => SKIP.test(line));
  if (old.length > 0 && skips.length > removed.filter((line) => SKIP.test(line)).length)
    return shown("skipped", [], skips);

  const [lost, gained] = [removed.filter(isAssertion), added.filter(isAssertion)];
  if (lost.length > gained.length) return shown("removed", lost, gained);
  if (lost.length === gained.length && looseness(gained) > looseness(lost)) return shown("loosened", lost, gained);

  const assertedNear = new Set(old.filter((_, index) => statesExpectation(old, index)));
  const byShape = new Map(added.map((line) => [shape(line), line]));
  const kept = new Set(values(added));
  for (const line of removed) {
    if (!assertedNear.has(line) || NO_EXPECTATION.test(line)) continue;
    const twin =
      byShape.get(shape(line)) ??
      (lost.length === 1 && gained.length === 1 && isAssertion(line) ? gained[0] : undefined);
    const changed =
      twin !== undefined &&
      values([expected(line)]).some((value) => !(removed.length > 1 ? kept : new Set(values([twin]))).has(value));
    if (changed) return shown("changed", [line], [twin]);
  }
  return undefined;
}

/** An assertion, a line inside one that spans several, or the condition that a Go test fails on. */
function statesExpectation(lines: string[], index: number): boolean {
  const line = lines[index] as string;
  if (isAssertion(line) || (line.startsWith("if ") && isAssertion(lines[index + 1] ?? ""))) return true;
  const opener = lines.slice(Math.max(0, index - 8), index).findLast((each) => !each.endsWith(","));
  return opener !== undefined && /[([{]$/.test(opener) && isAssertion(opener) && !opener.startsWith("if ");
}

/** Where the style tells them apart, the expected side of an assertion without what is passed to the code. */
const expected = (line: string) =>
  line.slice(Math.max(0, line.search(/\)\.(?:not\.|resolves\.)?(?:to|is[A-Z])| [=!]==? /)));

function shown(how: Weakening["how"], before: string[], after: string[]): Weakening {
  const side = (mark: string, lines: string[]) => lines.slice(0, 2).map((line) => `${mark} ${clip(line, 140)}`);
  return { how, lines: [...side("-", before), ...side("+", after)] };
}
