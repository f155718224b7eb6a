import { wiring } from "../wiring.ts";

export const alertServices = wiring(() => {});
