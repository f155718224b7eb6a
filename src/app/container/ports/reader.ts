import { join } from "node:path";
import type { BundledModel } from "../../../adapters/readers/bundled/index.ts";
import type { Paraphrases } from "../../../ports/paraphrases.ts";
import type { Reader } from "../../../ports/reader.ts";
import { ENVIRONMENT } from "../environment.ts";
import { token, wiring } from "../wiring.ts";

export const READER = token<Reader>("reader");
export const PARAPHRASES = token<Paraphrases>("paraphrases");
const MODEL = token<BundledModel>("bundled-model");

const bundled = () => import("../../../adapters/readers/bundled/index.ts");

export const readerModule = wiring((provide) => {
  provide(MODEL, [ENVIRONMENT], async ({ root }) => new (await bundled()).BundledModel(join(root, "assets", "reader")));
  provide(READER, [MODEL], async (model) => new (await bundled()).BundledReader(model));
  provide(PARAPHRASES, [MODEL], async (model) => new (await bundled()).BundledParaphrases(model));
});
