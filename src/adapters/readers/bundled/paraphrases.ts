import type { Paraphrases } from "../../../ports/paraphrases.ts";
import type { BundledModel } from "./model.ts";
import { dot } from "./vectors.ts";

export class BundledParaphrases implements Paraphrases {
  readonly #model: BundledModel;

  constructor(model: BundledModel) {
    this.#model = model;
  }

  async find(text: string, candidates: readonly string[]): Promise<number[]> {
    if (candidates.length === 0) return [];
    const { paraphrase_from } = await this.#model.settings();
    const asked = await this.#model.analyse(text);
    const others = await Promise.all(candidates.map((candidate) => this.#model.analyse(candidate)));
    return others.flatMap(({ meaning }, index) => (dot(asked.meaning, meaning) >= paraphrase_from ? [index] : []));
  }
}
