import type { Processes } from "../../../ports/processes.ts";
import { token, wiring } from "../wiring.ts";

export const PROCESSES = token<Processes>("processes");

export const processesModule = wiring((provide) =>
  provide(PROCESSES, [], async () => {
    const { SystemProcesses } = await import("../../../adapters/processes/system-processes.ts");
    return new SystemProcesses();
  }),
);
