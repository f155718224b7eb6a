// Installs the locked packages unless they are there, so that `npm start` and `npm test` work on a fresh clone.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const isMissing = ([folder, { version, optional }]) =>
  folder && !optional && !(existsSync(`${folder}/package.json`) && read(`${folder}/package.json`).version === version);

if (Object.entries(read("package-lock.json").packages).some(isMissing)) {
  // During `npm install --global` of the repository, npm passes that flag down to this script.
  execSync("npm ci --include=dev --ignore-scripts --global=false --dry-run=false", {
    stdio: ["ignore", process.stderr, process.stderr],
  });
}
