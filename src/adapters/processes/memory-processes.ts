import type { Processes, RunningProcess } from "../../ports/processes.ts";

export class MemoryProcesses implements Processes {
  running: RunningProcess[] = [];
  readonly directories = new Map<string, string[]>();
  /** Makes listing fail with this cause. */
  failure?: string;
  listings = 0;

  async list(): Promise<RunningProcess[]> {
    this.listings++;
    if (this.failure) throw new Error(this.failure);
    return [...this.running];
  }

  async programsIn(directory: string): Promise<string[]> {
    const names = this.directories.get(directory);
    if (!names) throw new Error(`there is no directory ${directory}`);
    return names;
  }
}
