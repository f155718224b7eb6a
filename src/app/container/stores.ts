import { JsonRegisters } from "../../adapters/storage/files/json-registers.ts";
import type { Catalogue } from "../../ports/catalogue.ts";
import type { Registers } from "../../ports/registers.ts";
import { dataPath, type Environment } from "../environment.ts";

/** Each half opens when it is first asked for. */
export interface Store {
  registers(): Promise<Registers>;
  catalogue(): Promise<Catalogue>;
}

const sqlCatalogue = async () => (await import("../../adapters/storage/sql/sql-catalogue.ts")).SqlCatalogue;

export const localRegisters = (environment: Environment) =>
  new JsonRegisters((name) => dataPath(environment, `${name}.json`));

export function localStore(environment: Environment): Store {
  return {
    registers: async () => localRegisters(environment),
    async catalogue() {
      const { SqliteDatabase } = await import("../../adapters/storage/sqlite/sqlite-database.ts");
      return new (await sqlCatalogue())(await SqliteDatabase.open(dataPath(environment, "catalogue.db")));
    },
  };
}

export function sharedStore(url: string): Store {
  const open = async () =>
    (await import("../../adapters/storage/postgres/postgres-database.ts")).PostgresDatabase.open(url);
  let opening: ReturnType<typeof open> | undefined;
  const database = () => {
    opening ??= open();
    return opening;
  };
  return {
    async registers() {
      const { PostgresRegisters } = await import("../../adapters/storage/postgres/postgres-registers.ts");
      return new PostgresRegisters(await database());
    },
    catalogue: async () => new (await sqlCatalogue())(await database()),
  };
}
