import type { Message, Reader, ReaderProfile, ReadOutcome } from "../../../ports/reader.ts";
import { likeliestCause } from "./cause.ts";
import { frustrationOf } from "./frustration.ts";
import type { BundledModel } from "./model.ts";

/** The threads wait while a batch is stored, and a first look waits for its last batch. */
const BATCH_SIZE = 128;

export class BundledReader implements Reader {
  readonly #model: BundledModel;

  constructor(model: BundledModel) {
    this.#model = model;
  }

  async profile(): Promise<ReaderProfile> {
    const { model, threshold } = (await this.#model.settings()).frustration;
    return { model, destination: null, batchSize: BATCH_SIZE, threshold };
  }

  async read(messages: readonly Message[]): Promise<ReadOutcome[]> {
    const { model, threshold } = (await this.#model.settings()).frustration;
    const [analyses, confidences] = await Promise.all([
      this.#model.analyseAll(messages.map(({ text }) => text)),
      Promise.all(messages.map((message) => frustrationOf(message, this.#model))),
    ]);
    return analyses.map((analysis, at) => {
      const { kind, complaint, machine } = analysis;
      const confidence = confidences[at] ?? 0;
      const frustrated = confidence >= threshold;
      return { reading: { kind, frustrated, confidence, model, complaint, cause: likeliestCause(analysis), machine } };
    });
  }
}
