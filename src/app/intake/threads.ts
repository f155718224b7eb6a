import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { Harvest, Harvester } from "../../domain/intake/read-transcript.ts";
import type { Environment } from "../environment.ts";
import { type Done, type Job, take } from "./job.ts";

/** Each thread has a heap of its own, and the catalogue cannot keep up with more. */
const MAX_WORKERS = 2;
const YOUNG_HEAP_MB = 48;
const SHORT_SYNC_MS = 4000;

type Waiting = Job & { resolve(harvest: Harvest | undefined): void; reject(error: unknown): void };

/** Shares the reading of many transcripts between worker threads and this one, which also has to store them. */
export class Threads {
  private readonly workers: Worker[];
  private readonly waiting = new Map<number, Waiting>();
  private readonly offered: Waiting[] = [];
  private jobs = 0;
  private working = false;

  constructor(
    private readonly here: Harvester,
    { root, home, platform, env }: Environment,
    exclude: readonly string[],
  ) {
    // Each thread compiles the same code anew, and optimising it costs more than a short sync saves.
    setFlagsFromString("--no-opt");
    setTimeout(() => setFlagsFromString("--opt"), SHORT_SYNC_MS).unref();
    const options = {
      workerData: { machine: { home, platform, env: { ...env } }, exclude },
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    };
    this.workers = Array.from({ length: Math.min(MAX_WORKERS, availableParallelism() - 1) }, () =>
      new Worker(join(root, "dist", "intake-worker.js"), options)
        .on("message", (text: string) => this.finish(JSON.parse(text)))
        .on("error", (error) => {
          for (const id of [...this.waiting.keys()]) this.finish({ id, failure: error.message });
        }),
    );
  }

  readonly harvest: Harvester = (file, resume) => {
    const job: Job = { id: this.jobs++, file, resume, taken: new Int32Array(new SharedArrayBuffer(4)) };
    for (const worker of this.workers) worker.postMessage(job);
    return new Promise((resolve, reject) => {
      const waiting = { ...job, resolve, reject };
      this.waiting.set(job.id, waiting);
      this.offered.push(waiting);
      if (!this.working) void this.work();
    });
  };

  close(): void {
    setFlagsFromString("--opt");
    this.offered.length = 0;
    for (const worker of this.workers) void worker.terminate();
  }

  /** It pauses before each job, so that storing what is finished comes first. */
  private async work(): Promise<void> {
    this.working = true;
    for (let job = this.offered.shift(); job; job = this.offered.shift()) {
      if (job.taken[0] === 0) await breathe();
      if (!take(job)) continue;
      this.waiting.delete(job.id);
      await this.here(job.file, job.resume).then(job.resolve, job.reject);
    }
    this.working = false;
  }

  private finish(done: Done): void {
    const job = this.waiting.get(done.id);
    this.waiting.delete(done.id);
    if ("failure" in done) job?.reject(new Error(done.failure));
    else job?.resolve(done.harvest);
  }
}
