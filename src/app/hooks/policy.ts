import type { Policy } from "../../domain/hooks/modes.ts";
import type { Environment } from "../environment.ts";
import { withRealPaths } from "../settings/folders.ts";
import type { Config, Settings } from "../settings/settings.ts";

const KEYS = ["exclude", "hook_signals", "hook_projects"] as const;

/** Only the settings that concern the hooks are read, so that a mistake in another does not silence them. */
export async function hookPolicy(config: Config, environment: Environment): Promise<Policy> {
  const entries = (await config.entries(KEYS)).map(({ key, value }) => [key, value]);
  const settings: Pick<Settings, (typeof KEYS)[number]> = Object.fromEntries(entries);
  return {
    exclude: withRealPaths(settings.exclude, environment),
    everywhere: settings.hook_signals,
    projects: Object.entries(settings.hook_projects).flatMap(([typed, modes]) =>
      withRealPaths([typed], environment).map((project) => ({ project, modes })),
    ),
  };
}
