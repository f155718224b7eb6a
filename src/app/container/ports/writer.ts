import type { Writer } from "../../../ports/writer.ts";
import { token, wiring } from "../wiring.ts";
import { LANGUAGE_MODEL } from "./reader.ts";

export const WRITER = token<Writer>("writer");

export const writerModule = wiring((provide) =>
  provide(WRITER, [LANGUAGE_MODEL], async (model) => {
    const { LanguageModelWriter } = await import("../../../adapters/writers/language-model-writer.ts");
    return new LanguageModelWriter(model);
  }),
);
