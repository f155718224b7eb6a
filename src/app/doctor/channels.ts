import type { Check } from "./check.ts";

export const channelsCheck: Check = { area: "channels", run: async () => [] };
