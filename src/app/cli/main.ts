#!/usr/bin/env node
import { currentEnvironment } from "../environment.ts";

// A reader that has seen enough, such as `head`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

const { run } = await import("./run.ts");
process.exitCode = await run(process.argv.slice(2), currentEnvironment());
