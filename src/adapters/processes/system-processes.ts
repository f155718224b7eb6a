import { readdir } from "node:fs/promises";
import type { Processes, RunningProcess } from "../../ports/processes.ts";

export class SystemProcesses implements Processes {
  async list(): Promise<RunningProcess[]> {
    // It is an ES module only, which the command line's bundle cannot require.
    const { default: psList } = await import("ps-list");
    const listed = await psList();
    // ps-list drops the lines that it cannot parse, so another kind of ps would look like an idle machine.
    if (listed.length === 0) throw new Error("ps listed no process, not even this one");
    return listed
      .filter(({ pid, cmd }) => pid !== process.pid && !cmd?.endsWith("<defunct>"))
      .map(({ pid, name, cmd, startTime }) => ({ pid, name, command: cmd, startedAt: startTime?.toISOString() }));
  }

  async programsIn(directory: string): Promise<string[]> {
    const entries = await readdir(directory, { withFileTypes: true });
    return entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
  }
}
