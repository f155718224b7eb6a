#!/usr/bin/env node
import { fstatSync } from "node:fs";
import { currentEnvironment } from "../environment.ts";
import { precompiled } from "./precompiled.ts";

const environment = currentEnvironment();
const args = process.argv.slice(2);
const [command, agent = ""] = args.filter((arg) => arg !== "--json");
const byHand = () =>
  args.includes("--help") || args.includes("-h") || (fstatSync(0).isCharacterDevice() && process.stdin.isTTY);

// An agent waits for its hook at every step, so a hook loads no command line, no container and no stream.
if (command === "hook" && !byHand()) {
  const critical = await precompiled("hook", environment.root).runHook(agent, environment);
  if (critical) await precompiled("commands", environment.root).raiseAlarm(critical, environment);
  process.exit(0);
}

// A reader that has seen enough, such as `head`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

process.exitCode = await precompiled("commands", environment.root).run(args, environment);
