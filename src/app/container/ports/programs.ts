import type { Programs } from "../../../ports/programs.ts";
import { okoCommand } from "../../environment.ts";
import { ENVIRONMENT } from "../environment.ts";
import { token, wiring } from "../wiring.ts";

export const PROGRAMS = token<Programs>("programs");

export const programsModule = wiring((provide) =>
  provide(PROGRAMS, [ENVIRONMENT], async (environment) => {
    const { ChildPrograms } = await import("../../../adapters/programs/child-programs.ts");
    return new ChildPrograms(okoCommand(environment), environment.env);
  }),
);
