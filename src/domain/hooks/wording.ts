import { HOOK_PREFIX } from "../../ports/events.ts";
import type { Signal } from "../../ports/history.ts";
import type { HookReply } from "../../ports/hooks.ts";
import { AGENT_SIGNALS, type AgentSignalName } from "../risk/signals/catalogue.ts";
import { clip } from "../text.ts";

const LONGEST_EVIDENCE = 320;

export type Shortcut = Signal & { name: AgentSignalName };

export const warning = ({ name, evidence }: Shortcut) =>
  `${AGENT_SIGNALS[name].advice} (${name}: ${clip(evidence, LONGEST_EVIDENCE).replace(/\s*\n\s*/g, " | ")})`;

export const notice = ({ name }: Shortcut) => `${AGENT_SIGNALS[name].cause} (${name})`;

/** Undefined when there are no lines. */
export function reply(effect: HookReply["effect"], lines: readonly string[], ...lead: string[]): HookReply | undefined {
  return lines.length > 0 ? { effect, text: [HOOK_PREFIX, ...lead, lines.join("\n")].join(" ") } : undefined;
}
