import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { MemoryProcesses } from "../../src/adapters/processes/memory-processes.ts";
import { SystemProcesses } from "../../src/adapters/processes/system-processes.ts";
import { hasPs, startTool } from "../support/programs.ts";
import { scratch } from "../support/scratch.ts";

/** Each starts `tool` from the directory, which also has a folder in it. */
const ADAPTERS = {
  async system(directory) {
    mkdirSync(join(directory, "folder"));
    return { port: new SystemProcesses(), ...(await startTool(directory, "tool")) };
  },
  async memory(directory) {
    const port = new MemoryProcesses();
    port.directories.set(directory, ["tool"]);
    port.running = [{ pid: -1, name: "node", command: `node ${directory}/tool`, startedAt: new Date().toISOString() }];
    return { port, pid: -1, stop: async () => port.running.pop() };
  },
};

describe.each(Object.entries(ADAPTERS))("%s processes", (_, start) => {
  it.runIf(hasPs)("lists a process until it ends, and never the one that asks", async () => {
    const directory = scratch();
    const { port, pid, stop } = await start(directory);
    const ours = async () => (await port.list()).filter((each) => each.pid === pid || each.pid === process.pid);

    expect(await ours()).toEqual([
      {
        pid,
        name: expect.any(String),
        command: expect.stringContaining(`${directory}/tool`),
        startedAt: expect.stringMatching(/^\d{4}-.*Z$/),
      },
    ]);
    await stop();
    expect(await ours()).toEqual([]);
  });

  it("names the files of a directory, and rejects one that is not there", async () => {
    const directory = scratch();
    const { port } = await start(directory);
    expect(await port.programsIn(directory)).toEqual(["tool"]);
    await expect(port.programsIn(join(directory, "absent"))).rejects.toThrow("absent");
  });
});
