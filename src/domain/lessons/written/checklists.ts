import type { Line } from "./lines.ts";

/** A heading, or a line that ends in a colon, which names the occasion of what follows. */
const OCCASION = /\b(?:before (?:(?:each|every|any|you|a) )*|pre-)(commit|push)/i;
const LEADS = /^\s*#|:\**\s*$/;
/** What a Git hook runs is not the agent's to run, and a condition is past a guard's sight. */
const NO_DEMAND = /\b(?:hooks?|if|when|optional|for \w+ changes)\b/i;
const FENCE = /^\s*(?:```|~~~)/;
const ITEM = /^\s*(?:[-*+]|\d+[.)])\s+(?:\[.\]\s+)?(?:run |\W*\w+\W*: ?\W*?)?`([^`]+)`(?:\s*$|\s+[-–—(#])/i;
/** A code block may hold a list in words, or a comment. */
const NO_COMMAND = /^\s*(?:[-*+]|\d+[.)])\s.*|(?:^|\s)#.*|^\s*\$ /g;
/** How far below its heading a list may start. */
const MOST_ROWS_BETWEEN = 4;

/** The commands that a Markdown text lists under "Before committing" and the like, each put as a sentence. */
export function checklistsIn(markdown: string): Line[] {
  const rows = markdown.split(/\r?\n/);
  return rows.flatMap((row, index) => {
    const action = LEADS.test(row) && !NO_DEMAND.test(row) && OCCASION.exec(row)?.[1]?.toLowerCase();
    if (!action) return [];
    return commandsFrom(rows, index + 1).map(({ command, line }) => ({
      text: `Run \`${command}\` before every ${action}.`,
      line,
      opening: command,
    }));
  });
}

/** Those of the first code block or list from this row on. */
function commandsFrom(rows: readonly string[], from: number): { command: string; line: number }[] {
  const near = rows.slice(from, from + MOST_ROWS_BETWEEN + 1);
  const offset = near.findIndex((row) => FENCE.test(row) || ITEM.test(row) || row.startsWith("#"));
  if (offset === -1) return [];
  const fenced = FENCE.test(near[offset] ?? "");
  const start = from + offset + Number(fenced);
  const length = rows.slice(start).findIndex((row) => (fenced ? FENCE.test(row) : /^(?:#|\s*$)/.test(row)));
  return rows.slice(start, length === -1 ? undefined : start + length).flatMap((row, index) => {
    const command = fenced ? row.replace(NO_COMMAND, "").trim() : ITEM.exec(row)?.[1];
    return command && !NO_DEMAND.test(row) ? { command, line: start + index + 1 } : [];
  });
}
