import type { Instant } from "../../ports/clock.ts";
import type { Exchange } from "../../ports/history.ts";
import { byTurn } from "../sessions/turns.ts";
import { type Baseline, surprise } from "./baseline.ts";
import { type Remark, remarks, type Stage } from "./operator-signals.ts";
import { type Level, levelOf } from "./playbook.ts";
import { AGENT_SIGNALS, isAgentSignal } from "./signals/catalogue.ts";

export interface RiskSignal {
  name: string;
  /** The operator turn that has it, or for an agent signal the turn that it follows (0 before the first). */
  ordinal: number;
  /** As it was when it happened, before the operator's baseline and before it faded. */
  weight: number;
  evidence: string;
  source: "agent" | "operator" | "mitigation";
}

/** The risk just after an operator turn, using nothing later. */
export interface Point {
  ordinal: number;
  at: Instant;
  score: number;
  level: Level;
  stage: Stage;
  /** The agent signals since the turn before, then the turn's own. */
  signals: string[];
}

export interface Course {
  timeline: Point[];
  signals: RiskSignal[];
  remarks: Remark[];
  /** After the last turn and what the agent has done since. */
  score: number;
}

/** What is left of a signal after each further turn, and of all that came before a short approval. */
export const FADE = 0.6;
const RESOLVED = 0.5;
const SHORT_APPROVAL = 80;

const total = (signals: readonly { weight: number }[]) => signals.reduce((sum, { weight }) => sum + weight, 0);
const rounded = (score: number) => Math.round(Math.max(0, score) * 100) / 100;

export function agentSignals(round: readonly Exchange[] = [], ordinal: number): RiskSignal[] {
  const firsts = new Map(
    round
      .flatMap(({ signals }) => signals)
      .reverse()
      .map((signal) => [signal.name, signal]),
  );
  return [...firsts.values()]
    .reverse()
    .flatMap(({ name, evidence }) =>
      isAgentSignal(name)
        ? [{ name, ordinal, weight: AGENT_SIGNALS[name].weight, evidence, source: "agent" as const }]
        : [],
    );
}

export function courseOf(exchanges: readonly Exchange[], baseline: Baseline): Course {
  const rounds = byTurn(exchanges);
  const said = remarks(exchanges);
  const signals: RiskSignal[] = [];
  let [heat, stage, approvals, steerings, lastSteering] = [0, 0, 0, 0, 0];

  const timeline = said.map(({ turn, marks, steers, approves, ...remark }, index): Point => {
    const { ordinal, at } = turn;
    const shortcuts = agentSignals(rounds[index], index);
    const own = marks.map(
      (mark): RiskSignal => ({ ...mark, ordinal, source: mark.weight > 0 ? "operator" : "mitigation" }),
    );
    signals.push(...shortcuts, ...own);

    const resolves = approves && turn.text.length <= SHORT_APPROVAL;
    heat = (heat + total(shortcuts)) * FADE * (resolves ? RESOLVED : 1);
    for (const { name, weight } of marks) heat += weight * surprise(baseline, name);
    heat = Math.max(0, heat);
    stage = approves ? 0 : Math.max(remark.stage, steers ? stage : stage - 1);
    approvals += Number(approves);
    steerings += Number(steers);
    if (steers) lastSteering = ordinal;

    const ratio = approves ? 0 : ratioWeight(approvals, steerings) * FADE ** (ordinal - lastSteering);
    const score = rounded(heat + ratio);
    const names = [...shortcuts, ...own].map(({ name }) => name);
    return { ordinal, at, score, level: levelOf(score), stage: stage as Stage, signals: names };
  });

  const latest = agentSignals(rounds.at(-1), said.length);
  const score = rounded((timeline.at(-1)?.score ?? 0) + total(latest));
  return { timeline, signals: [...signals, ...latest], remarks: said, score };
}

function ratioWeight(approvals: number, steerings: number): number {
  if (approvals === 0 || steerings === 0) return 0;
  return approvals < steerings ? 3 : Number(approvals < 2 * steerings);
}
