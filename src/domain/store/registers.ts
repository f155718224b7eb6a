import type { RegisterShape } from "../../ports/registers.ts";

/** Every register besides the moments and the defects, which have a merge of their own. */
export const OTHER_REGISTERS: RegisterShape<unknown>[] = [];
