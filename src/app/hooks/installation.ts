import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { HOOKED_AGENTS, type HookedAgent } from "../../ports/hooks.ts";
import type { RegisterShape, Registers } from "../../ports/registers.ts";
import { localRegisters } from "../container/stores.ts";
import type { Environment } from "../environment.ts";
import { hookCommand, SETUPS } from "./agents.ts";
import { emptyIn, withHooks, withoutHooks } from "./entries.ts";
import { linkTarget, NO_SETTINGS, reading, rewrite } from "./settings-file.ts";
import { type HookStatus, type Place, statusOf } from "./status.ts";

/** By path, what each settings file was like before, so that uninstalling can leave it so again. */
const originals = z.looseObject({
  version: z.literal(1),
  files: z.record(z.string(), z.looseObject({ existed: z.boolean(), empty: z.array(z.string()) })),
});
const ORIGINALS: RegisterShape<z.infer<typeof originals>> = {
  name: "hooks",
  version: 1,
  schema: originals,
  empty: { version: 1, files: {} },
};

export interface Target {
  agent?: HookedAgent;
  /** A project's folder. Without it, the operator's own settings are meant. */
  project?: string;
}

export type HookChange = HookStatus & { changed: boolean };

/** Oko's hooks in the agents' settings files. Every file is checked before any is written. */
export class Installation {
  private readonly registers: Registers;

  constructor(private readonly environment: Environment) {
    this.registers = localRegisters(environment);
  }

  status(target: Target): HookStatus[] {
    return this.places(target).map((place) => statusOf(place, this.environment));
  }

  /** The hooks that apply in a folder: the operator's own, and the project's where it has any. */
  statusFrom(project: string, agent?: HookedAgent): HookStatus[] {
    const own = this.status({ agent });
    const others = this.status({ agent, project }).filter(({ path }) => own.every((each) => each.path !== path));
    return [...own, ...others.filter(({ installed }) => installed)];
  }

  /** With no agent named: for those that this machine has, or for all when it has none yet. */
  async install(target: Target): Promise<HookChange[]> {
    const all = this.places(target);
    const present = all.filter(({ agent }) => existsSync(SETUPS[agent].folder(this.environment)));
    const plan = () =>
      (present.length > 0 ? present : all).map((place) => {
        const command = hookCommand(place.agent, this.environment);
        const { path } = statusOf(place, this.environment);
        return reading(path, (file) => ({ place, file, text: withHooks(file.text, place.agent, command) }));
      });
    // What a file was like is stored before it changes, or a kill between the two would lose that.
    await this.registers.update(ORIGINALS, (register) => {
      const files = { ...register.files };
      for (const { file } of plan().filter(({ file }) => withoutHooks(file.text) === file.text)) {
        files[file.path] = { existed: file.exists, empty: emptyIn(file.text) };
      }
      return [{ ...register, files }, undefined];
    });
    const changed = await this.registers.update(ORIGINALS, async (register) => {
      const edits = plan();
      for (const { file, text } of edits) if (text !== file.text) await rewrite(file, text);
      return [register, edits];
    });
    return changed.map(({ place, file, text }) => {
      const change = this.change(place, text !== file.text);
      return change.changed ? { ...change, todo: SETUPS[place.agent].todo } : change;
    });
  }

  async uninstall(target: Target): Promise<HookChange[]> {
    const places = this.places(target);
    const changed = await this.registers.update(ORIGINALS, async (register) => {
      const { files } = register;
      const found = places
        .flatMap(({ paths }) => paths)
        .map((path) => reading(path, (file) => ({ file, text: withoutHooks(file.text, files[path]?.empty) })));
      const edits = found.filter(({ file, text }) => text !== file.text);
      for (const { file, text } of edits) {
        if (text === NO_SETTINGS && files[file.path]?.existed === false) rmSync(linkTarget(file.path));
        else await rewrite(file, text);
      }
      // Also of a file that had no hooks left: a run that was killed may have taken them out.
      const kept = Object.entries(files).filter(([path]) => found.every(({ file }) => file.path !== path));
      const next =
        kept.length < Object.keys(files).length ? { ...register, files: Object.fromEntries(kept) } : register;
      return [next, new Set(edits.map(({ file }) => file.path))];
    });
    return places.map((place) =>
      this.change(
        place,
        place.paths.some((path) => changed.has(path)),
      ),
    );
  }

  private change(place: Place, changed: boolean): HookChange {
    return { ...statusOf(place, this.environment), changed };
  }

  private places({ agent: only, project }: Target): Place[] {
    return (only ? [only] : HOOKED_AGENTS).map((agent) => {
      const { folder, file, projectFiles } = SETUPS[agent];
      return project === undefined
        ? { agent, scope: "user", paths: [join(folder(this.environment), file)] }
        : { agent, scope: "project", paths: projectFiles.map((each) => join(project, each)) };
    });
  }
}
