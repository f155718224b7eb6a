import { rmSync } from "node:fs";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "dist";

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: { oko: "src/app/cli/main.ts" },
  outdir,
  bundle: true,
  // Each command's code is a chunk of its own, loaded when the command runs.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  minify: true,
  external: ["libsql"],
  banner: { js: 'import{createRequire as __require}from"node:module";const require=__require(import.meta.url);' },
  logLevel: "warning",
});
