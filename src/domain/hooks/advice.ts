import { HOOK_PREFIX } from "../../ports/events.ts";
import type { Signal } from "../../ports/history.ts";
import type { HookReply } from "../../ports/hooks.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Assessment } from "../risk/assess.ts";
import { LEVEL_ADVICE } from "../risk/playbook.ts";
import { AGENT_SIGNAL_NAMES, AGENT_SIGNALS, type AgentSignalName, isAgentSignal } from "../risk/signals/catalogue.ts";
import { clip } from "../text.ts";
import type { Mode, Topic } from "./modes.ts";
import type { Scene } from "./trail.ts";

/** How many requests must pass before general advice is given again. */
const REST = 5;
/** A model that insists is let through in the end, so that it and the hook cannot go round for ever. */
const MOST_REFUSALS = 3;
const LONGEST_EVIDENCE = 320;
const DONE = "premature_completion";

/** By what was said: the request in which it last was, and how often. */
export type Said = Record<string, { request: number; times: number }>;

type Shortcut = Signal & { name: AgentSignalName };

/** Decides what one hook call says, and notes it in `said` so that it is not said again. */
export class Adviser {
  constructor(
    private readonly scene: Scene,
    private readonly modes: Record<Topic, Mode>,
    private readonly said: Said,
  ) {}

  /** `supposed` is the scene as it would be after the tool. */
  beforeTool(supposed: Scene): HookReply | undefined {
    const standing = this.shortcuts().map(({ name }) => name);
    const due = this.shortcuts(supposed).filter(({ name }) => {
      if (name === DONE || this.modes[name] !== "block") return false;
      return standing.includes(name) ? this.isNew(adviceOn(name)) : this.isNew(`refused ${name}`, 1, MOST_REFUSALS);
    });
    return reply("block", due.map(warning), "This edit was not made.");
  }

  afterTool(): HookReply | undefined {
    const due = this.shortcuts().filter(({ name }) => name !== DONE && this.isNew(adviceOn(name)));
    // In two of the agents the reason for a block replaces the tool's result.
    if (due.some(({ name }) => this.modes[name] === "block"))
      return reply("block", due.map(warning), "The tool has run.");
    return reply("advise", due.map(warning));
  }

  /** At a stop nothing reaches the model without sending it back, so a mere warning goes to the operator. */
  stop(check: () => string | undefined): HookReply | undefined {
    const standing = this.shortcuts();
    const command = standing.some(({ name }) => name === DONE) ? check() : undefined;
    const blocks = ({ name }: Shortcut) => this.modes[name] === "block" && (name !== DONE || command !== undefined);
    const due = standing.filter((each) => blocks(each) && this.isNew(adviceOn(each.name)));
    const lines = due.map((each) => warning(each) + (each.name === DONE ? ` The check here: \`${command}\`` : ""));
    if (due.length > 0) return reply("block", lines);

    const untold = standing.filter(({ name }) => this.since(adviceOn(name)) > 0 && this.isNew(`noticed ${name}`, REST));
    return reply(
      "notice",
      untold.map(({ name }) => `${AGENT_SIGNALS[name].cause} (${name})`),
    );
  }

  prompt({ signals, timeline, level, advice }: Assessment): HookReply | undefined {
    const { exchanges } = this.scene;
    const steers = signals.some(({ name, ordinal }) => name === "steering" && ordinal === timeline.length);
    // A firm opening request corrects nothing.
    const corrects = steers && (exchanges.length > 1 || exchanges[0]?.reading?.frustrated);
    if (!corrects || this.modes.correction === "off") return undefined;

    const unwanted = [
      LEVEL_ADVICE.low,
      ...AGENT_SIGNAL_NAMES.filter((name) => this.modes[name] === "off").map(adviceOn),
    ];
    // The first correction is the best time to act, though it leaves the level low.
    const lines = [...(level === "low" ? [LEVEL_ADVICE.elevated] : []), ...advice.split("\n")];
    return reply(
      "advise",
      lines.filter((line) => !unwanted.includes(line) && this.isNew(line, REST)),
    );
  }

  private shortcuts({ detector } = this.scene): Shortcut[] {
    return detector.signals.filter(
      (each): each is Shortcut => isAgentSignal(each.name) && this.modes[each.name] !== "off",
    );
  }

  /** How many requests ago it was said. The count of requests can step back by one when the transcript catches up. */
  private since(what: string): number {
    const ago = this.scene.request - (this.said[fingerprint(what)]?.request ?? -Infinity);
    return ago < -1 ? Infinity : Math.max(0, ago);
  }

  /** Whether it may be said now, which is then taken as done. */
  private isNew(what: string, rest = 1, most = 1): boolean {
    const key = fingerprint(what);
    const times = this.since(what) < rest ? (this.said[key]?.times ?? 0) : 0;
    if (times < most) this.said[key] = { request: this.scene.request, times: times + 1 };
    return times < most;
  }
}

const adviceOn = (name: AgentSignalName): string => AGENT_SIGNALS[name].advice;

const warning = ({ name, evidence }: Shortcut) =>
  `${adviceOn(name)} (${name}: ${clip(evidence, LONGEST_EVIDENCE).replace(/\s*\n\s*/g, "; ")})`;

function reply(effect: HookReply["effect"], lines: readonly string[], ...lead: string[]): HookReply | undefined {
  return lines.length > 0 ? { effect, text: [HOOK_PREFIX, ...lead, lines.join("\n")].join(" ") } : undefined;
}
