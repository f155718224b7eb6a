import { join } from "node:path";
import type { BundledModel } from "../../../adapters/readers/bundled/index.ts";
import type { LanguageModel } from "../../../adapters/readers/language-models/language-model.ts";
import type { Paraphrases } from "../../../ports/paraphrases.ts";
import type { Reader } from "../../../ports/reader.ts";
import { Refusal } from "../../../ports/refusal.ts";
import type { Environment } from "../../environment.ts";
import { endpointOf } from "../../settings/endpoints.ts";
import type { Settings } from "../../settings/settings.ts";
import { ENVIRONMENT, SETTINGS } from "../environment.ts";
import { token, wiring } from "../wiring.ts";

/** The reader that the settings name. */
export const READER = token<Reader>("reader");
/** The bundled one, whatever they name. */
export const BUNDLED_READER = token<Reader>("bundled-reader");
export const PARAPHRASES = token<Paraphrases>("paraphrases");
export const LANGUAGE_MODEL = token<() => Promise<LanguageModel>>("language-model");
const MODEL = token<BundledModel>("bundled-model");

const bundled = () => import("../../../adapters/readers/bundled/index.ts");

export const readerModule = wiring((provide) => {
  provide(MODEL, [ENVIRONMENT], async ({ root }) => new (await bundled()).BundledModel(join(root, "assets", "reader")));
  provide(BUNDLED_READER, [MODEL], async (model) => new (await bundled()).BundledReader(model));
  provide(PARAPHRASES, [MODEL], async (model) => new (await bundled()).BundledParaphrases(model));
  provide(
    LANGUAGE_MODEL,
    [SETTINGS, ENVIRONMENT],
    (settings, environment) => () => languageModel(settings, environment),
  );
  provide(READER, [SETTINGS, BUNDLED_READER, LANGUAGE_MODEL], async ({ reader }, own, model) => {
    if (reader === "bundled") return own;
    const { LanguageModelReader } = await import("../../../adapters/readers/language-models/reader.ts");
    return new LanguageModelReader(model);
  });
});

async function languageModel(settings: Settings, environment: Environment): Promise<LanguageModel> {
  const program = { model: settings.reader_model, env: environment.env, timeoutSeconds: settings.reader_timeout };
  switch (settings.reader) {
    case "openai":
      return (await import("../../../adapters/readers/language-models/openai.ts")).openAiModel(
        await endpointOf("openai", settings, environment),
      );
    case "anthropic":
      return (await import("../../../adapters/readers/language-models/anthropic.ts")).anthropicModel(
        await endpointOf("anthropic", settings, environment),
      );
    case "claude":
      return (await import("../../../adapters/readers/language-models/claude.ts")).claudeProgram(program);
    case "codex":
      return (await import("../../../adapters/readers/language-models/codex.ts")).codexProgram(program);
    case "bundled":
      throw new Refusal(
        "no-language-model",
        "This needs a language model, and the bundled reader cannot write. Choose one with: oko config set reader claude (or codex, openai, anthropic). Or word the rule yourself: oko rules adopt ID --into AGENTS.md --text RULE",
      );
  }
}
