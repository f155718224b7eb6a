import type { Instant } from "../../ports/clock.ts";
import type { EventBody } from "../../ports/events.ts";
import type { HookCall, HookReply } from "../../ports/hooks.ts";
import type { Reader } from "../../ports/reader.ts";
import type { Registers } from "../../ports/registers.ts";
import type { TranscriptFile, Transcripts } from "../../ports/transcripts.ts";
import { versionOf } from "../intake/version.ts";
import { type Assessment, assess } from "../risk/assess.ts";
import { BASELINE_NOTE } from "../risk/baseline-note.ts";
import { isExcluded, type Place } from "../sessions/filter.ts";
import { resolved } from "../sessions/paths.ts";
import { isTurn } from "../sessions/turns.ts";
import { AdviceLog } from "./advice-log.ts";
import { Adviser } from "./adviser.ts";
import type { Enforcer } from "./enforcer.ts";
import { LiveSession, newLiveState, type Snapshot } from "./live-session.ts";
import { marksOf } from "./marks.ts";
import { mayRefuseEdits, modesIn, type Policy } from "./modes.ts";
import { HOOK_STATE, type HookState } from "./state.ts";
import { heard } from "./unheard.ts";

/** Older turns have faded too far to be worth the operator's wait. */
const TURNS_READ = 3;

export interface CoachNeeds {
  /** Holds the `HOOK_STATE` of the session that is calling. */
  state: Registers;
  /** For a sub-agent, holds that of its session, whose request is what lifts a guard. */
  parentState?: Registers;
  /** Absent while there are no guards. */
  enforcer?: Enforcer;
  /** Registers of this machine: a hook cannot wait for a shared store. */
  local: Registers;
  transcripts: Pick<Transcripts, "read">;
  reader: Pick<Reader, "read">;
  policy: Policy;
  placeOf(folder: string): Promise<Place>;
  /** The check that the files in a project's folder imply. */
  checkIn(project: string): string | undefined;
  /** Whether the exchange with this key was forgotten, which a fork's transcript can still hold. */
  isForgotten(key: string): boolean;
  /** True once the agent is about to stop waiting. */
  outOfTime(): boolean;
}

export interface Answer {
  reply?: HookReply;
  /** The session's risk, the first time that it is critical. */
  critical?: Assessment;
}

/** Answers the hook calls of one session. */
export class Coach {
  private readonly places = new Map<string, Place>();

  constructor(private readonly needs: CoachNeeds) {}

  /** A session without a transcript has a file whose path is empty. */
  async answer(call: HookCall, file: TranscriptFile, now: Instant): Promise<Answer> {
    const { policy, transcripts, isForgotten, outOfTime, enforcer } = this.needs;
    const isPrivate = async (folder?: string) => isExcluded(await this.placeOf(folder), policy.exclude);
    if (await isPrivate(call.project)) return {};
    if (call.occasion === "prompt" && call.events.length === 0) return {};
    const mayRefuse = mayRefuseEdits(policy) && call.events.some(isEdit);
    if (call.occasion === "before-tool" && !mayRefuse && !(await enforcer?.mayObject())) return {};

    return this.needs.state.update<HookState, Answer>(HOOK_STATE, async (stored) => {
      const source = `${versionOf(file)} ${file.path}`;
      const state = { ...stored, source, trail: stored.source === source ? stored.trail : newLiveState() };
      const live = new LiveSession(state.trail, file);
      const caughtUp = await live.catchUp(transcripts, { isPrivate, isForgotten, outOfTime });
      // An agent that changes folders is still in the project where it began.
      state.trail.project ??= call.project;
      if (await isPrivate(state.trail.project)) return [stored, {}];
      if (!caughtUp) return [state, {}];
      if (call.occasion !== "before-tool")
        for (const event of call.events) live.tell(located(event, call.project), now);
      const { reply, critical } = await this.judge(call, live, state);
      const guarded = enforcer ? await this.enforce(enforcer, live, state, now) : [];
      return [state, { reply: heard([...guarded, reply], call, state), critical }];
    });
  }

  private async enforce(enforcer: Enforcer, live: LiveSession, state: HookState, now: Instant): Promise<HookReply[]> {
    const { conduct, request } = live.snapshot();
    const parent = await this.needs.parentState?.read(HOOK_STATE);
    const asked = parent ? new LiveSession(parent.trail, live.file).snapshot().conduct.asked : conduct.asked;
    return enforcer.judge({ ...conduct, asked }, new AdviceLog(state.said, request), now);
  }

  private async placeOf(folder: string | undefined): Promise<Place> {
    if (folder === undefined) return {};
    const place = this.places.get(folder) ?? (await this.needs.placeOf(folder));
    this.places.set(folder, place);
    return place;
  }

  private async judge(
    { occasion, events, sentBack, subagent }: HookCall,
    live: LiveSession,
    state: HookState,
  ): Promise<Answer> {
    const { project } = live.state;
    const snapshot = live.snapshot();
    const adviser = new Adviser(
      snapshot,
      modesIn(await this.placeOf(project), this.needs.policy),
      new AdviceLog(state.said, snapshot.request),
    );
    if (occasion === "before-tool")
      return events.some(isEdit) ? { reply: adviser.beforeTool(live.snapshot(events)) } : {};

    const check = () =>
      snapshot.detector.knownCheck ?? (project === undefined ? undefined : this.needs.checkIn(project));
    let reply: HookReply | undefined;
    if (occasion === "after-tool") reply = adviser.afterTool();
    if (occasion === "stop" && !sentBack) reply = adviser.stop(check);

    // The risk rises only with a new turn or a new signal.
    const spoke = occasion === "prompt" && events.some(({ type }) => type === "turn");
    if (subagent || !(spoke || reply)) return { reply };
    const risk = await this.riskOf(snapshot, state, spoke);
    const turnsCritical = risk.level === "critical" && !state.critical;
    state.critical ||= turnsCritical;
    return { reply: spoke ? adviser.prompt(risk) : reply, critical: turnsCritical ? risk : undefined };
  }

  private async riskOf({ exchanges }: Snapshot, state: HookState, mayRead: boolean): Promise<Assessment> {
    const turns = exchanges.filter(isTurn).map((turn, index, all) => ({
      turn,
      mark: marksOf({ type: "turn", text: turn.text }).join(),
      message: { text: turn.text, previous: all[index - 1]?.text ?? "" },
    }));
    const unread = mayRead ? turns.slice(-TURNS_READ).filter(({ mark }) => !state.readings[mark]) : [];
    const verdicts = unread.length > 0 ? await this.needs.reader.read(unread.map(({ message }) => message)) : [];
    for (const [index, { mark }] of unread.entries()) {
      const verdict = verdicts[index];
      if (verdict && "reading" in verdict) state.readings[mark] = verdict.reading;
    }
    for (const { turn, mark } of turns) turn.reading = state.readings[mark] ?? null;
    state.readings = Object.fromEntries(
      turns.flatMap(({ turn, mark }) => (turn.reading ? [[mark, turn.reading]] : [])),
    );
    return assess(exchanges, (await this.needs.local.read(BASELINE_NOTE)).baseline);
  }
}

const isEdit = ({ type }: EventBody) => type === "edit";

/** The agent can have changed folders since its session began. */
const located = (event: EventBody, folder = ""): EventBody =>
  event.type === "edit" || event.type === "command"
    ? { ...event, folder: resolved(folder, event.folder ?? ".") }
    : event;
