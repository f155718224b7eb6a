import type { Clock, Instant } from "../../ports/clock.ts";
import type { Intake } from "../intake/intake.ts";
import type { SyncReport } from "../intake/pass.ts";
import type { Inventory } from "../oversight/inventory.ts";
import type { Progress } from "../progress.ts";
import type { Readings, ReadReport } from "../readings/readings.ts";
import type { Risks, SessionRisk } from "../risk/risks.ts";
import type { Alerts } from "../watch/alerts.ts";
import type { OwedTasks } from "./owed.ts";
import type { OwedTask } from "./tasks.ts";

export interface ControlReport {
  at: Instant;
  sync: SyncReport;
  read: ReadReport;
  /** Of the recently active sessions, highest first. */
  risks: Pick<SessionRisk, "session_id" | "agent" | "project" | "score" | "level" | "stage">[];
  /** The sessions that this pass was the first to see critical. */
  notified: string[];
  tasks: OwedTask[];
}

interface PassOptions {
  progress?: Progress;
  /** A way to read that keeps the operator informed. */
  read?(): Promise<ReadReport>;
}

export class Control {
  constructor(
    private readonly intake: Intake,
    private readonly readings: Readings,
    private readonly inventory: Inventory,
    private readonly risks: Risks,
    private readonly alerts: Alerts,
    private readonly owed: OwedTasks,
    private readonly clock: Clock,
  ) {}

  /** Scores, tasks and alerts need no reading, so a reader that is down fails the pass only once they are done. */
  async pass({ progress, read = () => this.readings.read() }: PassOptions = {}): Promise<ControlReport> {
    const sync = await this.intake.sync([], progress);
    const [reading] = await Promise.allSettled([read()]);
    const risks = (await this.risks.assessAll(await this.inventory.sessions()))
      .map(({ session_id, agent, project, score, level, stage }) => ({
        session_id,
        agent,
        project,
        score,
        level,
        stage,
      }))
      .sort((a, b) => b.score - a.score);
    const tasks = await this.owed.store();
    const notified = await this.alerts.check();
    if (reading.status === "rejected") throw reading.reason;
    return { at: await this.clock.now(), sync, read: reading.value, risks, notified, tasks };
  }
}
