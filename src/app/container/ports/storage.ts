import { JsonRegisters } from "../../../adapters/storage/files/json-registers.ts";
import type { Catalogue } from "../../../ports/catalogue.ts";
import type { Registers } from "../../../ports/registers.ts";
import { dataPath } from "../../environment.ts";
import { ENVIRONMENT } from "../environment.ts";
import { token, wiring } from "../wiring.ts";

export const REGISTERS = token<Registers>("registers");
export const CATALOGUE = token<Catalogue>("catalogue");

export const storageModule = wiring((provide) => {
  provide(
    REGISTERS,
    [ENVIRONMENT],
    (environment) => new JsonRegisters((name) => dataPath(environment, `${name}.json`)),
  );
  provide(CATALOGUE, [ENVIRONMENT], async (environment) => {
    const { SqlCatalogue } = await import("../../../adapters/storage/sql/sql-catalogue.ts");
    const { SqliteDatabase } = await import("../../../adapters/storage/sqlite/sqlite-database.ts");
    return new SqlCatalogue(await SqliteDatabase.open(dataPath(environment, "catalogue.db")));
  });
});
