import type { CommandEvent } from "../../../ports/events.ts";
import { clip } from "../../text.ts";
import { anyOf } from "./patterns.ts";

export interface Outcome {
  command: string;
  /** The line that shows the failure, "" when only the exit status does, and absent when it passed. */
  failure?: string;
}

const anyLine = (...patterns: RegExp[]) => anyOf(patterns, "m");

const VERDICT = anyLine(
  /^[ \t]{0,8}(?:FAIL(?:ED|URES?)?\b|--- FAIL|not ok \d|[✗✘✕×✖] (?!\d+ problems? \(0)|\(fail\)|Failures:$)/,
  /(?<![\d.])[1-9]\d{0,5} (?:(?:tests?|specs?|examples?) )?(?:failed|failing|failures?|fail$|errors?\b)/,
  /(?:[#ℹ] fail|Failures:|Errors:|Failed:|failures=|errors=) {0,8}[1-9]/,
  /^(?:npm (?:ERR!|error)|make\S{0,4} \*\*\*)|error TS\d|BUILD FAIL|test result: FAILED|Failed to compile/,
);
/** Passing tests log these too, so they count only where no summary says that all went well. */
const SYMPTOM = anyLine(
  /^(?:error(?:\[E\d+\])?:|panic:|Traceback \(most|ERROR[: ]|\[ERROR\]|\S{1,200}\.go:\d+:\d+: )/,
  /AssertionError|: error[: ]|command not found/,
);
const ALL_WELL = /\d (?:tests? )?pass(?:ed|ing)|[#ℹ] fail 0|\b0 failures|^(?:ok\s|OK|PASS)|BUILD SUCCESS/m;
const PASSING_TEST = /^[ \t]{0,12}(?:[✔✓√]|ok \d|# Subtest:).*/gm;

// biome-ignore lint/suspicious/noControlCharactersInRegex: test runners colour their output
const COLOUR = /\x1b\[[\d;]{0,20}m/g;
const HIDES_STATUS = /[|;\n]/;
const ENDS_IN_FILTER = /\| *(?:e?grep|rg)\b[^|]*$/;

export function outcomeOf(event: CommandEvent): Outcome {
  const command = clip(event.command.trim().replace(/^cd \S+(?: &&|;|\n)\s*/, ""), 160).replace(/\s+/g, " ");
  return { command, failure: failureOf(event) };
}

function failureOf({ command, outcome, output }: CommandEvent): string | undefined {
  if (outcome === "passed" && !HIDES_STATUS.test(command)) return undefined;
  const text = output.slice(-8000).replace(COLOUR, "").replace(PASSING_TEST, "");
  const found = VERDICT.exec(text) ?? (ALL_WELL.test(text) ? null : SYMPTOM.exec(text));
  // grep exits 1 when it finds none of the errors that it was to look for.
  if (!found) return outcome === "failed" && !ENDS_IN_FILTER.test(command.slice(-200)) ? "" : undefined;
  const from = text.lastIndexOf("\n", found.index) + 1;
  const [line = ""] = text.slice(from, from + 400).split("\n");
  return clip(line.trim(), 140).toWellFormed();
}

export const describeFailure = ({ command, failure }: Outcome) =>
  `\`${command}\` failed${failure ? `: ${failure}` : ""}`;
