import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const OKO = fileURLToPath(new URL("../dist/oko.js", import.meta.url));

/** An empty folder that is removed when the benchmark ends. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "oko-bench-")));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const cleanEnvironment = (home) => ({ PATH: process.env.PATH, HOME: home, OKO_HOME: join(home, "oko") });

/** Runs a program that must succeed, in a scratch home. Gives its output and how many seconds it took. */
export function run(home, program, args, options = {}) {
  const began = performance.now();
  const result = spawnSync(program, args, {
    cwd: home,
    env: cleanEnvironment(home),
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    ...options,
  });
  if (result.status !== 0)
    throw new Error(`${args.join(" ")} failed: ${result.error ?? result.stderr + result.stdout}`);
  return { ...result, seconds: (performance.now() - began) / 1000 };
}

export const node = (home, ...args) => run(home, process.execPath, args);

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The median seconds of each contender. They take turns, so that a busy moment costs all of them alike. */
export function race(rounds, contenders) {
  const results = Array.from({ length: rounds }, () => contenders.map((contender) => contender().seconds));
  return contenders.map((_, index) => median(results.map((round) => round[index])));
}
