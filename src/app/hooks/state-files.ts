import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprint } from "../../domain/fingerprint.ts";
import { dataPath, type Environment } from "../environment.ts";

const KEPT_MILLISECONDS = 7 * 24 * 3_600_000;
const TOMBSTONE = ".forgotten";

const folderOf = (environment: Environment) => dataPath(environment, "hooks");

/** The files of one session all start with the fingerprint of its id, which is safe in a path whatever the id is. */
const stem = (sessionId: string, environment: Environment) => join(folderOf(environment), fingerprint(sessionId));

export const statePath = (sessionId: string, subagent: string | undefined, environment: Environment) =>
  `${stem(sessionId, environment)}${subagent ? `-${fingerprint(subagent)}` : ""}.json`;

export const isForgotten = (sessionId: string, environment: Environment) =>
  existsSync(stem(sessionId, environment) + TOMBSTONE);

/** Erases what the hooks hold of a session. An empty file stays, so that they never read its transcript again. */
export function forgetHookState(sessionId: string, environment: Environment): void {
  const own = stem(sessionId, environment);
  mkdirSync(folderOf(environment), { recursive: true, mode: 0o700 });
  writeFileSync(own + TOMBSTONE, "", { mode: 0o600 });
  for (const path of stateFiles(environment)) if (path.startsWith(own)) rmSync(path, { force: true });
}

export function pruneState(environment: Environment): void {
  const now = Date.now();
  for (const path of stateFiles(environment)) {
    const used = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? now;
    if (now - used > KEPT_MILLISECONDS) rmSync(path, { force: true });
  }
}

function stateFiles(environment: Environment): string[] {
  const folder = folderOf(environment);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => !name.endsWith(TOMBSTONE)).map((name) => join(folder, name));
}
