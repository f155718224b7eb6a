import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../environment.ts";

export function version({ root }: Environment): string {
  return JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version;
}
