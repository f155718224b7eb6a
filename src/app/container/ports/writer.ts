import { token, wiring } from "../wiring.ts";

export const WRITER = token<object>("writer");

export const writerModule = wiring(() => {});
