import { token, wiring } from "../wiring.ts";

export const PROCESSES = token<object>("processes");

export const processesModule = wiring(() => {});
