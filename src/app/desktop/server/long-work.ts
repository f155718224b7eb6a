// The entry of the process in which `own-process.ts` runs one piece of long work.
import { causeOf, Refusal } from "../../../ports/refusal.ts";
import { currentEnvironment } from "../../environment.ts";
import { okoFor } from "../../use-cases/facade.ts";
import type { Progress } from "../replies.ts";

export type Message<Result> =
  { progress: Progress } | { result: Result } | { refusal: Pick<Refusal, "code" | "message" | "next"> };

const REPORT_MS = 200;

const tell = (message: Message<unknown>) => new Promise((sent) => process.send?.(message, sent));

const oko = okoFor(currentEnvironment(), {
  progress(task) {
    let next = 0;
    return (done, total) => {
      if (Date.now() < next && done < total) return;
      next = Date.now() + REPORT_MS;
      void tell({ progress: { task, done, total } });
    };
  },
});

const WORK = {
  sync: oko.index.sync,
  read: oko.readings.read,
  meanings: oko.readings.meanings,
  backtest: oko.guards.test,
  broken: oko.fixes.broken,
  review: oko.lessons.review,
  routine: oko.routines.run,
};
export type Work = typeof WORK;

process.once("disconnect", () => process.exit());
process.once("message", async ({ name, input }: { name: keyof Work; input: never }) => {
  try {
    await tell({ result: await WORK[name](input) });
  } catch (error) {
    const { code, message, next } = error instanceof Refusal ? error : new Refusal("failed", causeOf(error));
    await tell({ refusal: { code, message, next } });
  }
  process.disconnect?.();
});
