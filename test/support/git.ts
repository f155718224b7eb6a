import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./scratch.ts";
import { writeFile } from "./transcripts.ts";

/** A real repository that owes nothing to this machine's git settings. */
export function repository(path = join(scratch(), "shop"), hash = "sha1") {
  const identity = { GIT_AUTHOR_NAME: "Test", GIT_AUTHOR_EMAIL: "test@example.com" };
  const committer = { GIT_COMMITTER_NAME: "Test", GIT_COMMITTER_EMAIL: "test@example.com" };
  const env = { PATH: process.env.PATH, HOME: path, GIT_CONFIG_NOSYSTEM: "1", ...identity, ...committer };
  const gitWith = (more, ...args) =>
    execFileSync("git", args, { cwd: path, env: { ...env, ...more }, encoding: "utf8", stdio: "pipe" }).trim();
  const git = (...args) => gitWith({}, ...args);
  mkdirSync(path, { recursive: true });
  git("init", "-q", "-b", "main", `--object-format=${hash}`);

  /** Stages a file and gives its object. */
  const stage = (name, content = name) => {
    const file = writeFile(join(path, name), content);
    git("--literal-pathspecs", "add", "--", name);
    return git("hash-object", file);
  };
  return {
    path,
    env,
    git,
    stage,
    commit(at = "2026-01-01T00:00:00Z") {
      gitWith({ GIT_COMMITTER_DATE: at }, "commit", "-q", "--allow-empty", "-m", "Change");
      return git("rev-parse", "HEAD");
    },
    lose: (object) => rmSync(join(path, ".git", "objects", object.slice(0, 2), object.slice(2))),
    hook: (name, script) => chmodSync(writeFile(join(path, ".git", "hooks", name), `#!/bin/sh\n${script}\n`), 0o755),
  };
}
