import { wiring } from "../wiring.ts";

export const probeServices = wiring(() => {});
