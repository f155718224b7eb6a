import { TurnExport } from "../../../domain/sessions/turn-export.ts";
import { CATALOGUE } from "../ports/storage.ts";
import { wiring } from "../wiring.ts";

export const riskServices = wiring((provide) => {
  provide(TurnExport, [CATALOGUE], (...needs) => new TurnExport(...needs));
});
