import type { Catalogue } from "../../ports/catalogue.ts";
import type { Session } from "../../ports/history.ts";
import type { Sessions } from "../sessions/sessions.ts";
import { type Assessment, assess } from "./assess.ts";
import type { Baseline } from "./baseline.ts";
import { Baselines } from "./baselines.ts";

export type SessionRisk = Pick<Session, "session_id" | "agent" | "project"> & Assessment;

export class Risks {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly sessions: Sessions,
  ) {}

  /** By id or unique prefix. */
  async assess(id: string): Promise<SessionRisk> {
    return this.riskOf(await this.sessions.find(id), await this.baselines());
  }

  /** Cheaper than one call to `assess` for each. */
  async assessAll(sessions: readonly Session[]): Promise<SessionRisk[]> {
    const baselines = await this.baselines();
    const risks: SessionRisk[] = [];
    for (const session of sessions) risks.push(await this.riskOf(session, baselines));
    return risks;
  }

  /** The operator's baseline as of now. */
  async baseline(): Promise<Baseline> {
    return (await this.baselines()).before();
  }

  private async riskOf({ session_id, agent, project, started_at }: Session, baselines: Baselines) {
    const assessment = assess(await this.catalogue.exchanges(session_id), await baselines.before(started_at));
    return { session_id, agent, project, ...assessment };
  }

  private async baselines(): Promise<Baselines> {
    return new Baselines(this.catalogue, await this.catalogue.sessions());
  }
}
