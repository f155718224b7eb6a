import { join } from "node:path";
import { type Environment, okoHome } from "../environment.ts";

const DISPLAY = ["NO_COLOR", "COLUMNS", "TERM", "PATH", "TZ", "OKO_DEBUG", "npm_lifecycle_event"];

/**
 * A home of its own for both the agents and Oko, and for every `oko` that the demo starts. No variable that names a
 * real store, reader or channel gets in.
 */
export function demoEnvironment(real: Environment): Environment {
  const home = join(okoHome(real), "demo");
  const env = Object.fromEntries(DISPLAY.map((name) => [name, real.env[name]]));
  return {
    ...real,
    home,
    env: { ...env, HOME: home, USERPROFILE: home, OKO_HOME: join(home, "oko"), OKO_CHANNELS: "none" },
  };
}
