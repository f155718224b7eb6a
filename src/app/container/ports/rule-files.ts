import type { RuleFiles } from "../../../ports/rule-files.ts";
import { token, wiring } from "../wiring.ts";

export const RULE_FILES = token<RuleFiles>("rule-files");

export const ruleFilesModule = wiring((provide) =>
  provide(RULE_FILES, [], async () => {
    const { DiskRuleFiles } = await import("../../../adapters/rule-files/disk-rule-files.ts");
    return new DiskRuleFiles();
  }),
);
