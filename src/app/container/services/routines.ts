import { wiring } from "../wiring.ts";

export const routineServices = wiring(() => {});
