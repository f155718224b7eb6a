import { causeOf, Refusal } from "../../ports/refusal.ts";
import type { Brief, Writer } from "../../ports/writer.ts";
import type { LanguageModel } from "../readers/language-models/language-model.ts";

export class LanguageModelWriter implements Writer {
  constructor(private readonly model: () => Promise<LanguageModel>) {}

  async profile() {
    const { name, destination } = await this.model();
    return { model: name, destination };
  }

  async write(brief: Brief): Promise<string> {
    const model = await this.model();
    return model.ask(brief).catch((error: unknown) => {
      if (error instanceof Refusal) throw error;
      throw new Refusal(
        "reader-failing",
        `${model.name} wrote nothing (${causeOf(error)}). Try it with: oko reader check`,
      );
    });
  }
}
