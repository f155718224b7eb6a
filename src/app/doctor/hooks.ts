import type { Check } from "./check.ts";

export const hooksCheck: Check = { area: "hooks", run: async () => [] };
