import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { writeFile } from "./transcripts.ts";

/** A minimal container can lack it. */
export const hasPs = process.platform !== "win32" && !spawnSync("ps").error;

/** Starts a script of this name from the directory. It runs until `stop`, or the end of the test. */
export async function startTool(directory, name) {
  const script = writeFile(join(directory, name), 'process.stdin.resume(); console.log("up");');
  const child = spawn(process.execPath, [script]);
  const ended = once(child, "close");
  const stop = async () => {
    child.kill("SIGKILL");
    await ended;
  };
  onTestFinished(stop);
  await once(child.stdout, "data");
  return { pid: child.pid, stop };
}
