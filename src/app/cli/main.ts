#!/usr/bin/env node
import { currentEnvironment } from "../environment.ts";

// A reader that has seen enough, such as `head`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

const args = process.argv.slice(2);
const [command, agent] = args.filter((arg) => arg !== "--json");

// An agent waits for its hook at every step, so a hook loads neither the command line nor the container.
if (command === "hook" && !args.includes("--help") && !args.includes("-h") && !process.stdin.isTTY) {
  const { runHook } = await import("../hooks/run.ts");
  await runHook(agent ?? "", currentEnvironment());
} else {
  const { run } = await import("./run.ts");
  process.exitCode = await run(args, currentEnvironment());
}
