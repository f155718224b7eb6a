import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, it } from "vitest";
import { installed } from "../support/oko.ts";

it.skipIf(process.platform === "win32").each([
  ["fru", "frustration"],
  ["frustration re", "record reopen restore"],
  ["frustration list --un", "--until --unexplained"],
  ["sessions list --agent co", "codex copilot-cli"],
])("completes %s in bash", (typed, offered) => {
  const script = `oko() { "$NODE" "$PROGRAM" "$@"; }; eval "$(oko completion bash)"
    COMP_WORDS=(oko ${typed}); COMP_CWORD=${typed.split(" ").length}; _oko; echo "\${COMPREPLY[*]}"`;
  const env = { ...installed().environment, NODE: process.execPath, PROGRAM: resolve("dist/oko.js") };
  expect(execFileSync("bash", ["-c", script], { env, encoding: "utf8" }).trim()).toBe(offered);
});
