import type { Catalogue } from "../../ports/catalogue.ts";
import type { Instant } from "../../ports/clock.ts";
import type { Session } from "../../ports/history.ts";
import { type Baseline, baselineOf, combined, NO_BASELINE } from "./baseline.ts";
import { remarks } from "./operator-signals.ts";

const SESSIONS = 40;

/** The operator's baseline at any time. One of these reads each session once, so it serves one command only. */
export class Baselines {
  private readonly known = new Map<string, Baseline>();

  /** `sessions` are all that there are, most recently updated first. */
  constructor(
    private readonly catalogue: Catalogue,
    private readonly sessions: readonly Session[],
  ) {}

  /** From the latest sessions that had ended by then, so that no score depends on what came after it. */
  async before(time?: Instant): Promise<Baseline> {
    let [sum, left] = [NO_BASELINE, SESSIONS];
    for (const { session_id, updated_at, operator_turns } of this.sessions) {
      if (operator_turns === 0 || (time && updated_at >= time)) continue;
      const own = this.known.get(session_id) ?? baselineOf(remarks(await this.catalogue.exchanges(session_id)));
      this.known.set(session_id, own);
      sum = combined(sum, own);
      if (--left === 0) break;
    }
    return sum;
  }
}
