import { token, wiring } from "../wiring.ts";

export const RULE_FILES = token<object>("rule-files");

export const ruleFilesModule = wiring(() => {});
