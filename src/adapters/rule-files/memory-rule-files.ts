export class MemoryRuleFiles {}
