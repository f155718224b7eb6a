import type { CommandEvent, EditEvent, PlanItem } from "../../../ports/events.ts";

const [OUTPUT_HEAD, OUTPUT_TAIL] = [1500, 4500];
const MAX_PENDING = 100;

export function commandEvent(id: string, command: string, exit: number | undefined, output: string): CommandEvent {
  const outcome = exit === undefined ? "unknown" : exit === 0 ? "passed" : "failed";
  const long = output.length > OUTPUT_HEAD + OUTPUT_TAIL;
  const kept = long ? `${output.slice(0, OUTPUT_HEAD)}\n…\n${output.slice(-OUTPUT_TAIL)}` : output;
  return { type: "command", id, command, outcome, output: kept };
}

export function editEvent(path: string, before: string, after: string, change?: EditEvent["change"]): EditEvent {
  return { type: "edit", path, change: change ?? "update", before, after };
}

export function planItem(text: string, status: string | undefined): PlanItem {
  return { text, done: status === "completed" || status === "cancelled" };
}

/** Adds to a list in a parser's state, which stays bounded when calls never get a result. */
export function remember<T>(list: T[], item: T): void {
  if (list.push(item) > MAX_PENDING) list.shift();
}

export function takeOut<T>(list: T[], matches: (item: T) => boolean): T | undefined {
  const index = list.findIndex(matches);
  return index === -1 ? undefined : list.splice(index, 1)[0];
}
