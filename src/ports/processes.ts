import type { Instant } from "./clock.ts";

export interface RunningProcess {
  pid: number;
  /** The executable's file name, which some systems cut short. */
  name: string;
  /** The arguments, joined by spaces. Windows tells neither this nor the start. */
  command?: string;
  startedAt?: Instant;
}

export interface Processes {
  /** Every living process on this machine but the one that asks. */
  list(): Promise<RunningProcess[]>;
  /** The names of the files in a directory. It rejects when the directory cannot be read. */
  programsIn(directory: string): Promise<string[]>;
}
