import { homedir, hostname } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** All that Oko takes from the process that it runs in. */
export interface Environment {
  env: Readonly<Record<string, string | undefined>>;
  /** The operator's home folder, where the agents keep their files. */
  home: string;
  platform: NodeJS.Platform;
  /** Its name in a store that machines share. */
  host: string;
  /** The folder of the installed package. */
  root: string;
}

export function currentEnvironment(): Environment {
  // Every bundle lies directly in dist/.
  const root = fileURLToPath(new URL("..", import.meta.url));
  const { env, platform } = process;
  return { env, home: homedir(), platform, host: env.OKO_HOST?.trim() || hostname(), root };
}

/** The program and arguments that run this very installation of Oko. */
export const okoCommand = ({ root }: Environment) => [process.execPath, join(root, "dist", "oko.js")] as const;

export function expandHome(path: string, { home }: Pick<Environment, "home">): string {
  return path.replace(/^~(?=$|[\\/])/, () => home);
}

export function okoHome(environment: Environment): string {
  const { env, home, platform } = environment;
  if (env.OKO_HOME) return resolve(expandHome(env.OKO_HOME, environment));
  if (platform === "darwin") return join(home, "Library", "Application Support", "Oko");
  if (platform === "win32") return join(env.LOCALAPPDATA || join(home, "AppData", "Local"), "Oko");
  return join(
    env.XDG_DATA_HOME && isAbsolute(env.XDG_DATA_HOME) ? env.XDG_DATA_HOME : join(home, ".local", "share"),
    "oko",
  );
}

const MOVED_BY: Record<string, string> = {
  "frustration.json": "OKO_FRUSTRATION_REGISTER",
  "defects.json": "OKO_DEFECT_REGISTER",
  "probes.json": "OKO_PROBES",
  "catalogue.db": "OKO_CATALOGUE",
};

export function dataPath(environment: Environment, file: string): string {
  const moved = environment.env[MOVED_BY[file] ?? ""];
  return moved ? resolve(expandHome(moved, environment)) : join(okoHome(environment), file);
}
