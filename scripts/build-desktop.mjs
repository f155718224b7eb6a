import { build } from "esbuild";

await build({
  entryPoints: ["main.tsx", "index.html", "icon.svg"].map((file) => `src/app/desktop/ui/${file}`),
  outdir: "dist/desktop",
  bundle: true,
  format: "esm",
  target: ["chrome123", "firefox121", "safari17.5"],
  loader: { ".html": "copy", ".svg": "copy" },
  minify: true,
  logLevel: "warning",
});
