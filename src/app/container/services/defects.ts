import { Defects } from "../../../domain/defects/defects.ts";
import { Moments } from "../../../domain/moments/moments.ts";
import { CLOCK } from "../ports/clock.ts";
import { PROGRAMS } from "../ports/programs.ts";
import { REGISTERS } from "../ports/storage.ts";
import { wiring } from "../wiring.ts";

export const defectServices = wiring((provide) => {
  provide(Defects, [REGISTERS, Moments, CLOCK, PROGRAMS], (...needs) => new Defects(...needs));
});
