// Installs the locked packages unless they are already there, so that `npm start` and `npm test` work on a fresh clone.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modifiedAt("node_modules/.package-lock.json") < modifiedAt("package-lock.json")) {
  execSync("npm ci --include=dev --ignore-scripts", { stdio: ["ignore", process.stderr, process.stderr] });
}
