import { execFile } from "node:child_process";
import type { Outcome, Programs } from "../../ports/programs.ts";

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

export class ChildPrograms implements Programs {
  constructor(
    private readonly oko: readonly string[],
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  run([name = "", ...rest]: readonly string[], timeoutSeconds: number): Promise<Outcome> {
    const [program = "", ...args] = name === "oko" ? [...this.oko, ...rest] : [name, ...rest];
    const limits = { timeout: timeoutSeconds * 1000, killSignal: "SIGKILL", maxBuffer: MAX_OUTPUT_BYTES } as const;
    return new Promise((resolve, reject) => {
      const child = execFile(
        program,
        args,
        { ...limits, env: this.env, windowsHide: true },
        (error, stdout, stderr) => {
          const exitCode = error ? error.code : 0;
          if (typeof exitCode === "number") resolve({ exitCode, stdout, stderr });
          else if (error?.killed) reject(new Error(`${name} did not end within ${timeoutSeconds} s`));
          else reject(new Error(`${name} could not be run (${error?.code ?? error?.signal})`));
        },
      );
      child.stdin?.end();
    });
  }
}
