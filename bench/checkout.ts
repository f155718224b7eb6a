// The projects of a real history are on another machine, so a checkout of its repository stands in for their folders.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { AGENTS } from "../src/adapters/agents/agents.ts";
import { DiskRuleFiles } from "../src/adapters/rule-files/disk-rule-files.ts";
import { assemble } from "../src/app/container/container.ts";
import { currentEnvironment } from "../src/app/environment.ts";

/** Only the files that can hold rules are checked out, from the default branch. One that is there already is kept. */
export function checkOut(gitDir: string, folder: string): void {
  if (existsSync(folder)) return;
  execFileSync("git", ["clone", "--quiet", "--shared", "--no-checkout", gitDir, folder]);
  const git = (...args: string[]) => execFileSync("git", ["-C", folder, ...args], { stdio: "ignore" });
  git("sparse-checkout", "set", "--no-cone", "*.md", "*.mdc", "/.*rules", "/.claude", "/.cursor");
  git("checkout");
}

/** Oko's parts over the data in `home/oko`. Every project has the rule files of `checkout`. */
export function partsWith(home: string, checkout: string) {
  const env = { PATH: process.env.PATH, HOME: home, OKO_HOME: `${home}/oko` };
  const environment = { ...currentEnvironment(), root: process.cwd(), home, env };
  class CheckedOut extends DiskRuleFiles {
    override loadedIn = (_: string, agent: string) => super.loadedIn(checkout, agent);
  }
  return assemble(environment, { ruleFiles: new CheckedOut(AGENTS, environment) });
}
