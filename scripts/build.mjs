import { rmSync } from "node:fs";
import { build } from "esbuild";

// Bundled CommonJS packages expect these.
const COMMON_JS = [
  'import{createRequire as __createRequire}from"node:module";',
  "const require=__createRequire(import.meta.url),__filename=import.meta.filename;",
].join("");

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    oko: "src/app/cli/main.ts",
    library: "src/app/library.ts",
    tama: "src/app/cli/tama.ts",
    "intake-worker": "src/app/intake/worker.ts",
  },
  outdir: "dist",
  bundle: true,
  // Each command's code is a chunk of its own, loaded when the command runs.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  minify: true,
  // The first three find native files beside their own code; the rest are large and seldom loaded.
  external: ["libsql", "node-notifier", "ps-list", "@slack/web-api", "openai", "@anthropic-ai/sdk", "pg"],
  banner: { js: COMMON_JS },
  logLevel: "warning",
});
await import("./build-desktop.mjs");
