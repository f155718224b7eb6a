import type { Writer } from "../../../ports/writer.ts";
import { token, wiring } from "../wiring.ts";

export const WRITER = token<Writer>("writer");

export const writerModule = wiring(() => {});
