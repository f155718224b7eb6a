import type { Machine } from "../../../ports/machine.ts";
import { okoHome } from "../../environment.ts";
import { ENVIRONMENT } from "../environment.ts";
import { token, wiring } from "../wiring.ts";

export const MACHINE = token<Machine>("machine");
/** Erases what the hooks on this machine hold of a session. */
export const FORGET_HOOK_STATE = token<(sessionId: string) => Promise<void>>("forget-hook-state");

export const machineModule = wiring((provide) => {
  provide(MACHINE, [ENVIRONMENT], async (environment) => {
    const { LocalMachine } = await import("../../../adapters/machine/local-machine.ts");
    return new LocalMachine(okoHome(environment), environment);
  });
  provide(FORGET_HOOK_STATE, [ENVIRONMENT], (environment) => async (sessionId: string) => {
    (await import("../../hooks/state-files.ts")).forgetHookState(sessionId, environment);
  });
});
