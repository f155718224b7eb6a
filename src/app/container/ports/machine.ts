import type { Machine } from "../../../ports/machine.ts";
import { token } from "../wiring.ts";

export const MACHINE = token<Machine>("machine");
