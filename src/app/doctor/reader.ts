import { READER } from "../container/ports/reader.ts";
import type { Check } from "./check.ts";

export const readerCheck: Check = {
  area: "reader",
  async run(services) {
    const reader = await services.get(READER);
    const { model, destination } = await reader.profile();
    if (destination) return [{ name: model, status: "ok", detail: `turns are sent to ${destination}` }];
    await reader.read([{ text: "hello", previous: "" }]);
    return [{ name: model, status: "ok", detail: "bundled; no words leave this machine" }];
  },
};
