import type { Instant } from "../../ports/clock.ts";
import { LONGEST_TURN, shortened } from "../../ports/cuts.ts";
import type { PlanItem, TranscriptEvent } from "../../ports/events.ts";
import type { Exchange, Work } from "../../ports/history.ts";
import type { SessionHeader, TranscriptFile } from "../../ports/transcripts.ts";
import { fingerprint } from "../fingerprint.ts";
import { Detector, type DetectorState } from "../signals/detector.ts";
import { clip } from "../text/text.ts";
import { isStandingPrompt } from "./loops.ts";
import { addStep, noWork, replyAfter } from "./work.ts";

const MACHINE_PROMPT = 600;
/** Enough to tell apart two texts under one id, without hashing the whole of a long paste. */
const KEYED_TEXT = 200;

const keyOf = (agent: string, id: string, text: string) => fingerprint(agent, id, text.length, clip(text, KEYED_TEXT));

/** The key of the exchange that a turn with this id opens. */
export const turnKey = (agent: string, id: string, text: string) => keyOf(agent, id, shortened(text, LONGEST_TURN));

export type ParsedExchange = Exchange & { work: Work };

/** What the next sync needs to carry on in the middle of an exchange. */
export interface BuilderState {
  requests: number;
  open?: ParsedExchange;
  detector: DetectorState;
}

/** Folds one session's events into exchanges. */
export class ExchangeBuilder {
  readonly exchanges: ParsedExchange[];
  /** Old keys, and the keys that replace them. */
  readonly renamed = new Map<string, string>();
  readonly fromStart: boolean;
  readonly state: BuilderState;
  plan?: PlanItem[];
  private readonly detector: Detector;

  constructor(
    public header: SessionHeader,
    readonly file: TranscriptFile,
    saved?: BuilderState,
  ) {
    this.fromStart = saved === undefined;
    this.detector = new Detector(saved?.detector, header.secondary);
    this.state = saved ?? { requests: 0, detector: this.detector.state };
    this.exchanges = saved?.open ? [saved.open] : [];
  }

  take(event: TranscriptEvent): void {
    const at = event.at ?? this.state.open?.ended_at ?? this.header.startedAt ?? this.file.modifiedAt;
    const { open } = this.state;
    if (event.type === "turn") {
      const { id, command, attached, replayed, tentative } = event;
      const text = shortened(event.text, LONGEST_TURN);
      this.begin(text, id, at, {
        voice: isStandingPrompt(text, at, open) ? "machine" : tentative ? "tentative" : "operator",
        command,
        attached: attached?.length ? attached : undefined,
        replayed: replayed || undefined,
      });
    } else if (event.type === "prompt") {
      this.begin(shortened(event.text, MACHINE_PROMPT), undefined, at, {
        voice: "machine",
        housekeeping: event.housekeeping,
      });
    } else if (event.type === "alias") {
      this.rename(this.keyOf(event.text, event.was), this.keyOf(event.text, event.id));
    } else if (event.type === "compaction") {
      // It is no work of the agent's, so it leaves the reply as it stood.
      if (open) addStep(open.work, event);
    } else {
      this.extend(this.state.open ?? this.begin("", undefined, at, { voice: "machine" }), event, at);
    }
    if (this.state.open !== open && (event.type === "turn" || event.type === "prompt")) this.detector.take(event, at);
  }

  private begin(text: string, id: string | undefined, at: Instant, request: Request): ParsedExchange {
    const key = this.keyOf(text, id ?? `${this.header.id} ${this.state.requests}`);
    // Some agents log one message several times over.
    if (this.state.open?.key === key) return this.state.open;
    const exchange: ParsedExchange = {
      key,
      ...request,
      at,
      text,
      reading: null,
      transcript: this.file.path,
      reply: "none",
      ended_at: at,
      events: 0,
      signals: [],
      work: noWork(),
    };
    this.state.requests++;
    this.state.open = exchange;
    this.exchanges.push(exchange);
    return exchange;
  }

  private extend(exchange: ParsedExchange, event: TranscriptEvent, at: Instant): void {
    exchange.events++;
    exchange.reply = replyAfter(exchange.reply, event);
    if (at > exchange.ended_at) exchange.ended_at = at;
    if ("model" in event) exchange.model = event.model ?? exchange.model;
    if (event.type === "plan") this.plan = event.items;
    this.detector.take(event, at);
    exchange.signals = this.detector.signals;
    if (event.type === "edit" || event.type === "interruption" || event.type === "rejection") {
      exchange.friction = { ...exchange.friction, [event.type]: (exchange.friction?.[event.type] ?? 0) + 1 };
    }
    addStep(
      exchange.work,
      event.type === "command" && this.detector.failed(event) ? { ...event, outcome: "failed" } : event,
    );
  }

  private rename(from: string, to: string): void {
    this.renamed.set(from, to);
    const exchange = this.exchanges.findLast(({ key }) => key === from);
    if (exchange) exchange.key = to;
  }

  private keyOf(text: string, id: string): string {
    return keyOf(this.file.agent, id, text);
  }
}

type Request = Pick<Exchange, "voice" | "command" | "housekeeping" | "attached" | "replayed">;
