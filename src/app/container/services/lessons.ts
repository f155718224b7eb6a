import { Drafts } from "../../../domain/lessons/drafts.ts";
import { EvidenceSources } from "../../../domain/lessons/evidence.ts";
import { Lessons } from "../../../domain/lessons/lessons.ts";
import { Review } from "../../../domain/lessons/review/review.ts";
import { Rules } from "../../../domain/lessons/rules.ts";
import { Evaluation } from "../../../domain/readings/evaluation/evaluation.ts";
import { CLOCK } from "../ports/clock.ts";
import { READER } from "../ports/reader.ts";
import { RULE_FILES } from "../ports/rule-files.ts";
import { CATALOGUE, REGISTERS } from "../ports/storage.ts";
import { WRITER } from "../ports/writer.ts";
import { LATER, wiring } from "../wiring.ts";
import { EXCLUDE } from "./intake.ts";

export const lessonServices = wiring((provide) => {
  provide(
    EvidenceSources,
    [REGISTERS, LATER, EXCLUDE],
    (registers, get, exclude) => new EvidenceSources(registers, () => get(CATALOGUE), exclude),
  );
  provide(Lessons, [EvidenceSources, REGISTERS, RULE_FILES], (...needs) => new Lessons(...needs));
  provide(Rules, [EvidenceSources, REGISTERS, RULE_FILES, CLOCK], (...needs) => new Rules(...needs));
  provide(Review, [EvidenceSources, CATALOGUE, REGISTERS, RULE_FILES], (...needs) => new Review(...needs));
  provide(Evaluation, [READER, CLOCK], (...needs) => new Evaluation(...needs));
  provide(Drafts, [Lessons, WRITER, CATALOGUE, REGISTERS], (...needs) => new Drafts(...needs));
});
