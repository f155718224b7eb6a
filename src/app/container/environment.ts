import { JsonRegisters } from "../../adapters/storage/files/json-registers.ts";
import { dataPath, type Environment } from "../environment.ts";
import { Config, type Settings } from "../settings/settings.ts";
import { token, wiring } from "./wiring.ts";

export const ENVIRONMENT = token<Environment>("environment");
export const SETTINGS = token<Settings>("settings");

export const environmentModule = (environment: Environment) =>
  wiring((provide) => {
    provide(ENVIRONMENT, [], () => environment);
    provide(
      Config,
      [],
      () => new Config(new JsonRegisters((name) => dataPath(environment, `${name}.json`)), environment),
    );
    provide(SETTINGS, [Config], (config) => config.settings());
  });
