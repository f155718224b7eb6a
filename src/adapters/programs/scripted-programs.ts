import type { Outcome, Programs } from "../../ports/programs.ts";

type Script = (args: string[]) => Partial<Outcome> | Promise<Partial<Outcome>>;

export class ScriptedPrograms implements Programs {
  readonly ran: string[][] = [];
  private readonly scripts = new Map<string, Script>();

  install(name: string, script: Script): void {
    this.scripts.set(name, script);
  }

  async run([name = "", ...args]: readonly string[]): Promise<Outcome> {
    const script = this.scripts.get(name);
    if (!script) throw new Error(`${name} could not be run (ENOENT)`);
    this.ran.push([name, ...args]);
    return { exitCode: 0, stdout: "", stderr: "", ...(await script(args)) };
  }
}
