import type { Check } from "./check.ts";

export const schedulerCheck: Check = { area: "scheduler", run: async () => [] };
