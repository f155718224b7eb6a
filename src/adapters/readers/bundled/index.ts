export { BundledMeanings, BundledRuleMeanings } from "./meanings.ts";
export { BundledModel } from "./model.ts";
export { BundledParaphrases } from "./paraphrases.ts";
export { BundledReader } from "./reader.ts";
