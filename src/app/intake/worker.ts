import { parentPort, workerData } from "node:worker_threads";
import { FileTranscripts } from "../../adapters/transcripts/file-transcripts.ts";
import { FORMATS } from "../../adapters/transcripts/formats.ts";
import { readTranscript } from "../../domain/intake/read-transcript.ts";
import { causeOf } from "../../ports/refusal.ts";
import { type Done, type Job, take } from "./job.ts";

const transcripts = new FileTranscripts(FORMATS, workerData.machine);

parentPort?.on("message", async (job: Job) => {
  if (!take(job)) return;
  const done: Done = await readTranscript(transcripts, job.file, job.resume, workerData.exclude).then(
    (harvest) => ({ id: job.id, harvest }),
    (error: unknown) => ({ id: job.id, failure: causeOf(error) }),
  );
  parentPort?.postMessage(JSON.stringify(done));
});
