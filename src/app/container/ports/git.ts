import { token, wiring } from "../wiring.ts";

export const GIT = token<object>("git");

export const gitModule = wiring(() => {});
