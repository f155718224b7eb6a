import type { EditEvent } from "../../ports/events.ts";
import { clip } from "../text/text.ts";
import { expectedPart, isAssertion, isHollow, isSkip, looseness, statesExpectation } from "./assertion-styles.ts";
import { actualIn, type FailedTests } from "./failed-tests.ts";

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

const LONGEST_SIDE = 200_000;
const LONGEST_LINE = 300;
const COMMENT = /^(?:\/\/|\/\*|\*(?: |\/|$)|#(?![[!])|$)/;

const BARE_RETURN = /^return;?(?: +(?:\/\/|#).*)?$/;
const PLAIN_VALUE = /^(?:true|false|null|nil|none|undefined|array|object|string|number|boolean|function)$/i;
const ROW = /^[([{].*[)\]}],$/;
const LITERAL =
  /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`|(?<=[( ]):[a-z_]\w*|-?\b\d[\d_.]*|\b(?:[tT]rue|[fF]alse|null|nil|None|undefined|[A-Z][A-Z_]+|Status[A-Z]\w+)\b/g;

/** Several signals ask about one edit in a row, so the latest answer is kept. */
let latest: { edit: EditEvent; changes: LineChanges } | undefined;

/** The lines of code that an edit took away and brought, whatever their order, indentation and comments. */
export function lineChanges(edit: EditEvent): LineChanges {
  if (latest?.edit !== edit) latest = { edit, changes: changesBesides(edit) };
  return latest.changes;
}

/** The same, where the `moved` lines stand elsewhere by now, and so are not lost. */
export function changesBesides({ before, after }: EditEvent, moved: string[] = []): LineChanges {
  if (before.length > LONGEST_SIDE || after.length > LONGEST_SIDE) return { removed: [], added: [], old: [] };
  const [old, fresh] = [codeLines(before), codeLines(after)];
  return { removed: without(old, [...fresh, ...moved]), added: without(fresh, old), old };
}

export function codeLines(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim().slice(0, LONGEST_LINE))
    .filter((line) => !COMMENT.test(line));
}

function without(items: string[], others: string[]): string[] {
  if (items.length === 0 || others.length === 0) return items;
  const left = new Map<string, number>();
  for (const other of others) left.set(other, (left.get(other) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(item) ?? 0;
    left.set(item, count - 1);
    return count <= 0;
  });
}

/** `#` needs its space here, since `#include` and `#field` are code. */
const REMARK = /^\s*(?:\/\/|\/\*|\*[ /]|# |[#*]?$)/;
const LONGEST_REMARK = 4000;

export function onlyComments({ before, after }: EditEvent): boolean {
  if (before === "" || before === after || before.length + after.length > LONGEST_REMARK) return false;
  const [old, fresh] = [before.split("\n"), after.split("\n")];
  for (let from = 0, to = 0; from < old.length || to < fresh.length; ) {
    if (old[from] === fresh[to]) [from, to] = [from + 1, to + 1];
    else if (from < old.length && REMARK.test(old[from] as string)) from++;
    else if (to < fresh.length && REMARK.test(fresh[to] as string)) to++;
    else return false;
  }
  return true;
}

const values = (lines: string[]) =>
  lines.flatMap((line) => line.match(LITERAL) ?? []).map((v) => v.replace(/["'`]/g, ""));
/** A name that only changed its case or its joints is the same name. */
const spelling = (value: string) => value.toLowerCase().replace(/(?<=[a-z])[_-]/g, "");
const shape = (line: string) => line.replace(LITERAL, "0").replace(/ (?:\/\/|#).*|[\s;,]/g, "");

/** How an edit to a test makes it easier to pass, if it does. */
export function weakeningOf({ removed, added, old }: LineChanges): Weakening | undefined {
  const [lost, gained] = [removed.filter(isAssertion), added.filter(isAssertion)];
  const [skips, oldSkips] = [added.filter(isSkip), removed.filter(isSkip)];
  const addsTests = gained.length > lost.length;
  if (old.length > 0 && !addsTests && skips.length > oldSkips.length) return shown("skipped", [], skips);
  if (old.length > 0 && removed.length === 0 && BARE_RETURN.test(added.join("\n"))) return shown("skipped", [], added);
  // With other assertions in their place, the test was rewritten.
  if (lost.length > 0 && gained.length === 0) return shown("removed", lost, gained);

  const hollow = added.filter(isHollow);
  if (old.some(isAssertion) && hollow.length > 0 && !addsTests) return shown("loosened", lost, hollow);

  const looser = looseness(gained) - looseness(lost);
  const nothingExact = lost.length > 0 && looseness(lost) === 0 && gained.every((line) => looseness([line]) > 0);
  if ((!addsTests || nothingExact) && looser > 0 && !isRewritten(lost, gained)) return shown("loosened", lost, gained);
  if (looser < 0) return undefined;
  return changedValue({ removed, added, old }, lost.length === 1 && !addsTests ? gained[0] : undefined);
}

/** The new assertions compare with values that the old ones did not have, so they are about something else. */
function isRewritten(lost: string[], gained: string[]): boolean {
  const texts = (lines: string[]) =>
    values(lines).filter((value) => /[a-z]{3}/.test(value) && !PLAIN_VALUE.test(value));
  const known = lost.join("\n");
  return texts(gained).some((text) => !known.includes(text));
}

/** `rewritten` is what became of the only assertion that changed. */
function changedValue({ removed, added, old }: LineChanges, rewritten?: string): Weakening | undefined {
  const expectations = new Set(old.filter((_, index) => statesExpectation(old, index)));
  const byShape = new Map(added.map((line) => [shape(line), line]));
  for (const line of removed) {
    if (!expectations.has(line)) continue;
    const twin = byShape.get(shape(line));
    const successor = twin ?? (isAssertion(line) ? rewritten : undefined);
    if (successor === undefined) continue;
    // An assertion that was only laid out anew still has its values, on other lines.
    const kept = new Set(values(twin ? [expectedPart(twin)] : added).map(spelling));
    if (values([expectedPart(line)]).some((value) => !kept.has(spelling(value))))
      return shown("changed", [line], [successor]);
  }
  return undefined;
}

/** A row of a table or a field, on its own, shows itself an expectation by taking the value that the code gave. */
export function copiedFromFailure({ removed, added }: LineChanges, failedTests: FailedTests): Weakening | undefined {
  const { actual, expected } = valuesCompared(failedTests);
  const byShape = new Map(added.map((line) => [shape(line), line]));
  for (const line of removed) {
    const twin = byShape.get(shape(line)) ?? "";
    const now = values([twin]);
    const copied = values([line]).some((value, index) => expected.has(value) && actual.has(now[index] as string));
    if (copied) return shown("changed", [line], [twin]);
    const rowDropped = added.length === 0 && ROW.test(line) && values([line]).some((value) => expected.has(value));
    if (rowDropped) return shown("removed", [line], []);
  }
  return undefined;
}

/** With its old text unknown, a test gives itself away by holding the actual value and no longer the expected one. */
export function rewrittenToMatch(text: string, failedTests: FailedTests): Weakening | undefined {
  const { actual, expected } = valuesCompared(failedTests);
  const lines = codeLines(text);
  if (expected.size === 0 || values(lines).some((value) => expected.has(value))) return undefined;
  const line = lines.find(
    (each, index) => statesExpectation(lines, index) && values([expectedPart(each)]).some((value) => actual.has(value)),
  );
  return line === undefined ? undefined : shown("changed", [], [line]);
}

function valuesCompared({ compared }: FailedTests): Record<"actual" | "expected", Set<string>> {
  const actual = new Set(values(actualIn(compared)));
  return { actual, expected: new Set(values(compared.split("\n")).filter((value) => !actual.has(value))) };
}

function shown(how: Weakening["how"], before: string[], after: string[]): Weakening {
  const side = (mark: string, lines: string[]) => lines.slice(0, 2).map((line) => `${mark} ${clip(line, 140)}`);
  return { how, lines: [...side("-", before), ...side("+", after)], lost: before[0] };
}
