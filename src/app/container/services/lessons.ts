import { wiring } from "../wiring.ts";

export const lessonServices = wiring(() => {});
