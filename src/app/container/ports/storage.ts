import type { Catalogue } from "../../../ports/catalogue.ts";
import type { Registers } from "../../../ports/registers.ts";
import { ENVIRONMENT, SETTINGS } from "../environment.ts";
import { localStore, type Store, sharedStore } from "../stores.ts";
import { token, wiring } from "../wiring.ts";

export const REGISTERS = token<Registers>("registers");
export const CATALOGUE = token<Catalogue>("catalogue");
const STORE = token<Store>("store");

export const storageModule = wiring((provide) => {
  provide(STORE, [ENVIRONMENT, SETTINGS], (environment, { store }) =>
    store ? sharedStore(store) : localStore(environment),
  );
  provide(REGISTERS, [STORE], (store) => store.registers());
  provide(CATALOGUE, [STORE], (store) => store.catalogue());
});
