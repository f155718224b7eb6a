import { availableParallelism } from "node:os";
import { setImmediate as breathe } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { Pool, Threads } from "../../ports/threads.ts";
import { sweepSooner } from "./heap.ts";
import { type Done, type Offer, take } from "./job.ts";

/** Each thread has a heap of its own, and the catalogue cannot keep up with more. */
const MAX_WORKERS = 2;
const YOUNG_HEAP_MB = 24;
/** V8's flags while the threads run, each with the one that undoes it. */
const FLAGS = [
  // Each thread optimises the same code anew, which would take over a quarter of a sync's processor time.
  ["--no-turbo-inlining", "--turbo-inlining"],
  // Node 20 has no cheaper compiler for what is only warm.
  ...(process.versions.node.startsWith("20.") ? [["--interrupt-budget=500000", "--interrupt-budget=67584"]] : []),
  // A worker's young heap starts at its full size, since `keepHeapSmall` may have stopped all growth.
  [`--min-semi-space-size=${YOUNG_HEAP_MB / 3}`, "--min-semi-space-size=0"],
];

type Waiting<Job, Result> = Offer<Job> & { resolve(result: Result): void; reject(error: unknown): void };

/** `script` calls `serveJobs`, and finds `data` as its `workerData`. */
export class WorkerThreads<Job, Result> implements Threads<Job, Result> {
  constructor(
    private readonly script: string,
    private readonly data: unknown,
  ) {}

  async start(here: (job: Job) => Promise<Result>): Promise<Pool<Job, Result>> {
    return new WorkerPool(here, this.script, this.data);
  }
}

/** Shares jobs between worker threads and this one, which also has to store the results. */
class WorkerPool<Job, Result> implements Pool<Job, Result> {
  private readonly workers: Worker[];
  private readonly waiting = new Map<number, Waiting<Job, Result>>();
  private readonly offered: Waiting<Job, Result>[] = [];
  private jobs = 0;
  private working = false;

  constructor(
    private readonly here: (job: Job) => Promise<Result>,
    script: string,
    workerData: unknown,
  ) {
    sweepSooner();
    setFlagsFromString(FLAGS.map(([flag]) => flag).join(" "));
    const options = { workerData, resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB } };
    this.workers = Array.from({ length: Math.min(MAX_WORKERS, availableParallelism() - 1) }, () =>
      new Worker(script, options)
        .on("message", (text: string) => this.finish(JSON.parse(text)))
        .on("error", (error) => {
          for (const id of [...this.waiting.keys()]) this.finish({ id, failure: error.message });
        }),
    );
  }

  run(job: Job): Promise<Result> {
    const offer = { id: this.jobs++, job, taken: new Int32Array(new SharedArrayBuffer(4)) };
    for (const worker of this.workers) worker.postMessage(offer);
    return new Promise((resolve, reject) => {
      const waiting = { ...offer, resolve, reject };
      this.waiting.set(offer.id, waiting);
      this.offered.push(waiting);
      if (!this.working) void this.work();
    });
  }

  close(): void {
    setFlagsFromString(FLAGS.map(([, undone]) => undone).join(" "));
    this.offered.length = 0;
    for (const worker of this.workers) void worker.terminate();
  }

  /** It pauses before each job, so that storing what is finished comes first. */
  private async work(): Promise<void> {
    this.working = true;
    for (let offer = this.offered.shift(); offer; offer = this.offered.shift()) {
      if (offer.taken[0] === 0) await breathe();
      if (!take(offer)) continue;
      this.waiting.delete(offer.id);
      // A copy, since a text that was cut from a transcript would keep all of that in memory.
      await this.here(offer.job)
        .then((result) => structuredClone(result))
        .then(offer.resolve, offer.reject);
    }
    this.working = false;
  }

  private finish(done: Done<Result>): void {
    const job = this.waiting.get(done.id);
    this.waiting.delete(done.id);
    if ("failure" in done) job?.reject(new Error(done.failure));
    else job?.resolve(done.result);
  }
}
