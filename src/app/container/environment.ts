import type { Environment } from "../environment.ts";
import { Config, type Settings } from "../settings/settings.ts";
import { localRegisters } from "./stores.ts";
import { token, wiring } from "./wiring.ts";

export const ENVIRONMENT = token<Environment>("environment");
export const SETTINGS = token<Settings>("settings");

export const environmentModule = (environment: Environment) =>
  wiring((provide) => {
    provide(ENVIRONMENT, [], () => environment);
    provide(Config, [], () => new Config(localRegisters(environment), environment));
    provide(SETTINGS, [Config], (config) => config.settings());
  });
