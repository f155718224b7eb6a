export interface Outcome {
  exitCode: number;
  stdout: string;
  stderr: string;
}

export interface Programs {
  /**
   * Runs a program with these arguments, never through a shell. The program `oko` is the running installation.
   * It rejects when the program cannot be started, is killed, or outlasts the time-out.
   */
  run(command: readonly string[], timeoutSeconds: number): Promise<Outcome>;
}
