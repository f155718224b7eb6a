import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Undefined on a machine without one. */
export const CHROMIUM = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((path) => existsSync(path));

/** Headless, with `home` for all that it writes, and with no traffic of its own. */
export const launchChromium = (home) =>
  chromium.launch({ executablePath: CHROMIUM, args: FLAGS, env: { PATH: process.env.PATH, HOME: home } });
