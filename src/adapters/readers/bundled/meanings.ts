import type { Meaning, Meanings } from "../../../ports/meanings.ts";
import { likeliestCause } from "./cause.ts";
import type { Analysis } from "./heads.ts";
import type { BundledModel } from "./model.ts";

const NEXT_TO_NONE = 0.01;

export class BundledMeanings implements Meanings {
  readonly #model: BundledModel;

  constructor(model: BundledModel) {
    this.#model = model;
  }

  async model(): Promise<string> {
    return (await this.#model.settings()).further.model;
  }

  async of(texts: readonly string[]): Promise<Meaning[]> {
    const model = await this.model();
    return (await this.#model.analyseAll(texts)).map((analysis) => meaningOf(analysis, model));
  }
}

/** For the sentences of rule files, which put a lesson in other words than a turn does. */
export class BundledRuleMeanings implements Meanings {
  constructor(private readonly bundled: BundledModel) {}

  async model(): Promise<string> {
    return (await this.bundled.settings()).rules.model;
  }

  async of(sentences: readonly string[]): Promise<Meaning[]> {
    const model = await this.model();
    return (await this.bundled.analyseRules(sentences)).map((analysis) => meaningOf(analysis, model));
  }
}

function meaningOf(analysis: Analysis, model: string): Meaning {
  const { lesson, known, span, spans, vector } = analysis;
  const likely = Object.entries(known).filter(([, probability]) => probability >= NEXT_TO_NONE);
  return { model, lesson, known: Object.fromEntries(likely), cause: likeliestCause(analysis), span, spans, vector };
}
