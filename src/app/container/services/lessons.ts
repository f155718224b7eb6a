import { ContainerModule, type ServiceIdentifier } from "inversify";
import { EvidenceSources } from "../../../domain/lessons/evidence.ts";
import { Lessons } from "../../../domain/lessons/lessons.ts";
import type { Catalogue } from "../../../ports/catalogue.ts";
import { CATALOGUE, REGISTERS } from "../ports/storage.ts";
import { token, wiring } from "../wiring.ts";
import { EXCLUDE } from "./intake.ts";

const OPEN_CATALOGUE = token<() => Promise<Catalogue>>("open-catalogue");

const services = wiring((provide) => {
  provide(EvidenceSources, [REGISTERS, OPEN_CATALOGUE, EXCLUDE], (...needs) => new EvidenceSources(...needs));
  provide(Lessons, [EvidenceSources], (...needs) => new Lessons(...needs));
});

export const lessonServices = new ContainerModule((options) => {
  options
    .bind<unknown>(OPEN_CATALOGUE)
    .toDynamicValue((context) => () => context.getAsync(CATALOGUE as ServiceIdentifier<Catalogue>));
  return services.load(options);
});
