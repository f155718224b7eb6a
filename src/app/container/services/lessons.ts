import { ContainerModule, type ServiceIdentifier } from "inversify";
import { Drafts } from "../../../domain/lessons/drafts.ts";
import { EvidenceSources } from "../../../domain/lessons/evidence.ts";
import { Lessons } from "../../../domain/lessons/lessons.ts";
import { Review } from "../../../domain/lessons/review/review.ts";
import { Rules } from "../../../domain/lessons/rules.ts";
import { Evaluation } from "../../../domain/readings/evaluation/evaluation.ts";
import type { Catalogue } from "../../../ports/catalogue.ts";
import { CLOCK } from "../ports/clock.ts";
import { READER } from "../ports/reader.ts";
import { RULE_FILES } from "../ports/rule-files.ts";
import { CATALOGUE, REGISTERS } from "../ports/storage.ts";
import { WRITER } from "../ports/writer.ts";
import { token, wiring } from "../wiring.ts";
import { EXCLUDE } from "./intake.ts";

const OPEN_CATALOGUE = token<() => Promise<Catalogue>>("open-catalogue");

const services = wiring((provide) => {
  provide(EvidenceSources, [REGISTERS, OPEN_CATALOGUE, EXCLUDE], (...needs) => new EvidenceSources(...needs));
  provide(Lessons, [EvidenceSources, REGISTERS, RULE_FILES], (...needs) => new Lessons(...needs));
  provide(Rules, [EvidenceSources, REGISTERS, RULE_FILES, CLOCK], (...needs) => new Rules(...needs));
  provide(Review, [EvidenceSources, CATALOGUE, REGISTERS, RULE_FILES], (...needs) => new Review(...needs));
  provide(Evaluation, [READER, CLOCK], (...needs) => new Evaluation(...needs));
  provide(Drafts, [Lessons, WRITER, CATALOGUE, REGISTERS], (...needs) => new Drafts(...needs));
});

export const lessonServices = new ContainerModule((options) => {
  options
    .bind<unknown>(OPEN_CATALOGUE)
    .toDynamicValue((context) => () => context.getAsync(CATALOGUE as ServiceIdentifier<Catalogue>));
  return services.load(options);
});
