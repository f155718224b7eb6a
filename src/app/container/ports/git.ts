import type { Git } from "../../../ports/git.ts";
import { ENVIRONMENT } from "../environment.ts";
import { token, wiring } from "../wiring.ts";

export const GIT = token<Git>("git");

export const gitModule = wiring((provide) =>
  provide(GIT, [ENVIRONMENT], async ({ env }) => {
    const { SystemGit } = await import("../../../adapters/git/system-git.ts");
    return new SystemGit(env);
  }),
);
