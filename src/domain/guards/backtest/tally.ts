import type { Session } from "../../../ports/history.ts";
import { isTurn } from "../../sessions/turns.ts";
import { masked } from "../../text/secrets.ts";
import { clip } from "../../text/text.ts";
import { earlierFirst } from "../../time.ts";
import type { Advice, Backtest, Coverage, Firing, SessionFirings, Trial } from "./backtest.ts";
import { complains } from "./complaints.ts";
import type { Recording } from "./recordings.ts";
import { editsElsewhere, type Met } from "./replay.ts";

const LONGEST_COMPLAINT = 200;

/** Adds up what one guard met, session by session. */
export class Tally {
  private readonly firings: Firing[] = [];
  private readonly sessions: SessionFirings[] = [];
  private readonly replayed: Coverage = {
    sessions: 0,
    requests: 0,
    from_digest: 0,
    steps_left_out: 0,
    unjudged: 0,
    unplaced: 0,
  };
  private readonly requests = { fired: 0, corrected: 0, minded: 0 };
  private lifted = 0;

  constructor(readonly trial: Trial) {}

  add(session: Session, recordings: readonly Recording[], met: readonly Met[]): void {
    const { session_id, started_at, project } = session;
    if (
      met.length === 0 &&
      (this.trial.guard.paths || this.trial.guard.on === "stop") &&
      editsElsewhere(session, recordings)
    ) {
      this.replayed.unplaced++;
      return;
    }
    const turns = new Map(
      recordings.flatMap(({ exchange }) => (isTurn(exchange) ? [[exchange.ordinal, exchange]] : [])),
    );
    const fired = met.filter(({ lifted, unsure }) => !lifted && !unsure);
    const firings = fired.map(({ ordinal, at, evidence, refused }): Firing => {
      const next = turns.get(ordinal + 1);
      const corrected = next !== undefined && complains(next, session_id, this.trial);
      return { session_id, ordinal, at, evidence, corrected, complaint: corrected ? next.text : undefined, refused };
    });
    for (const firing of firings) this.firings.push(firing);
    const requestsOf = (list: readonly Met[]) => new Set(list.map(({ exchange }) => exchange)).size;
    const corrected = fired.filter((_, index) => firings[index]?.corrected);
    this.requests.fired += requestsOf(fired);
    this.requests.corrected += requestsOf(corrected);
    const said = this.trial.sources?.filter((source) => source.session_id === session_id) ?? [];
    const minded = fired.filter(
      (each) => corrected.includes(each) || said.some(({ ordinal }) => ordinal > each.ordinal),
    );
    this.requests.minded += requestsOf(minded);
    this.lifted += met.filter(({ lifted, unsure }) => lifted && !unsure).length;

    const requests = recordings.length;
    this.sessions.push({
      session_id,
      started_at,
      project,
      requests,
      firings: fired.length,
      corrected: corrected.length,
      refused: fired.filter(({ refused }) => refused).length,
    });
    const digests = recordings.flatMap(({ digest }) => digest ?? []);
    this.replayed.sessions++;
    this.replayed.requests += requests;
    this.replayed.from_digest += digests.length;
    this.replayed.steps_left_out += digests.reduce((sum, { omitted }) => sum + omitted, 0);
    this.replayed.unjudged += met.filter(({ lifted, unsure }) => unsure && !lifted).length;
  }

  result(examples: number): Backtest {
    const { firings, lifted, replayed } = this;
    const telling = firings.toSorted((a, b) => Number(b.corrected) - Number(a.corrected) || earlierFirst(b.at, a.at));
    return {
      name: this.trial.guard.name,
      firings: firings.length,
      sessions: this.sessions.filter((session) => session.firings > 0).length,
      requests: this.requests.fired,
      corrected: firings.filter(({ corrected }) => corrected).length,
      lifted,
      examples: telling.slice(0, examples).map(({ evidence, complaint, ...firing }) => ({
        ...firing,
        evidence: masked(evidence),
        complaint: complaint && clip(masked(complaint), LONGEST_COMPLAINT),
      })),
      by_session: this.sessions.toSorted((a, b) => earlierFirst(a.started_at, b.started_at)),
      replayed,
      advice: adviceFrom(this.requests, replayed),
    };
  }
}

/** A guard that speaks in more of all requests than this is a nuisance, unless the operator often minds, then or later. */
const NUISANCE = { share: 0.1, requests: 10, unlessMinded: 0.2 };

/** A guard that never spoke in so many requests, with little hidden from it, checks something that the agent does not do. */
const SILENCE_TELLS = { requests: 30, unlessUnjudged: 3 };

/** Only a guard that mostly fired where the operator then complained has earned the right to block. */
function adviceFrom(
  { fired, corrected, minded }: Record<"fired" | "corrected" | "minded", number>,
  { requests, sessions, unplaced, unjudged }: Coverage,
): Advice {
  const sawEnough =
    requests >= SILENCE_TELLS.requests && unplaced <= sessions && unjudged < SILENCE_TELLS.unlessUnjudged;
  if (fired === 0) return sawEnough ? "none" : "warn";
  if (corrected > 0 && corrected >= fired / 2) return "block";
  const often = fired >= NUISANCE.requests && fired > requests * NUISANCE.share;
  return often && minded < fired * NUISANCE.unlessMinded ? "none" : "warn";
}
