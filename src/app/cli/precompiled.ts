import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

interface Programs {
  hook: typeof import("../hooks/run.ts");
  commands: typeof import("./program.ts");
}

/**
 * Code that the build has bundled as one function and compiled: finding and parsing it would take longer than most calls
 * do. Another version of Node disregards the compiled form.
 */
export function precompiled<Name extends keyof Programs>(name: Name, root: string): Programs[Name] {
  const filename = join(root, "dist", `${name}.js`);
  const cachedData = readFileSync(join(root, "dist", `${name}.bin`));
  const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
  return script.runInThisContext()(createRequire(filename), import.meta.url, (library: string) => import(library));
}
