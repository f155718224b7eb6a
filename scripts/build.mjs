import { rmSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build } from "esbuild";

// Bundled CommonJS packages expect these.
const COMMON_JS = [
  'import{createRequire as __createRequire}from"node:module";',
  "const require=__createRequire(import.meta.url),__filename=import.meta.filename;",
].join("");

const OPTIONS = {
  outdir: "dist",
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // esbuild would otherwise have such a pattern built anew each time that its line runs.
  supported: { "regexp-unicode-property-escapes": true },
  minify: true,
  // The first three find native files beside their own code; the rest are large and seldom loaded.
  external: [
    "libsql",
    "node-notifier",
    "ps-list",
    "@slack/web-api",
    "openai",
    "@anthropic-ai/sdk",
    "pg",
    "undici",
    "@modelcontextprotocol/server",
  ],
  banner: { js: COMMON_JS },
  logLevel: "warning",
};

// A part that is never loaded would still make its bundle larger, and slower to load.
const neverLoads = (filter) => ({
  name: "never-loads",
  setup: ({ onResolve }) =>
    onResolve({ filter }, ({ kind, importer }) =>
      kind === "dynamic-import" && importer.endsWith("agent.ts") ? { external: true } : null,
    ),
});

/** One function and its compiled form, as src/app/cli/precompiled.ts loads them. */
async function precompile(name, entry, plugins) {
  const outfile = `dist/${name}.js`;
  const { outputFiles, metafile } = await build({
    ...OPTIONS,
    entryPoints: { [name]: entry },
    format: "cjs",
    define: { "import.meta.url": "__url" },
    banner: { js: '(function(require,__url,__import){"use strict";const module={};' },
    footer: { js: "return module.exports})" },
    plugins,
    write: false,
    metafile: true,
  });
  // Such a function has no `import()` of its own.
  let code = outputFiles[0].text;
  for (const path of new Set(metafile.outputs[outfile].imports.map(({ path }) => path)))
    code = code.replaceAll(`import("${path}")`, `__import("${path}")`);
  writeFileSync(outfile, code);

  // V8 would otherwise leave each function until it is first called. It takes a cache only from its usual flags.
  setFlagsFromString("--no-lazy");
  const script = new Script(code, { filename: outfile });
  setFlagsFromString("--lazy");
  writeFileSync(`dist/${name}.bin`, script.createCachedData());
}

rmSync("dist", { recursive: true, force: true });
const WITHOUT_HOOKS = [neverLoads(/^\.\/hooks\.ts$/)];
await build({
  ...OPTIONS,
  entryPoints: { oko: "src/app/cli/main.ts", tama: "src/app/cli/tama.ts", "intake-worker": "src/app/intake/worker.ts" },
  plugins: [neverLoads(/^\.\/(hooks|extensions)\.ts$/)],
});
await build({
  ...OPTIONS,
  // Each use case's code is a chunk of its own, loaded when it is called.
  splitting: true,
  entryPoints: { library: "src/app/library.ts", "desktop-work": "src/app/desktop/server/long-work.ts" },
  plugins: WITHOUT_HOOKS,
});
await precompile("commands", "src/app/cli/program.ts", WITHOUT_HOOKS);
// An agent waits for its hook at every step, so that is built apart.
await precompile("hook", "src/app/hooks/run.ts", [neverLoads(/^\.\/(format|extensions)\.ts$/)]);

// These run inside an agent's own process, so each is one file that needs nothing else.
await build({
  ...OPTIONS,
  banner: {},
  entryPoints: ["opencode", "pi"].map((agent) => ({
    in: `src/adapters/agents/${agent}/plugin.ts`,
    out: `plugin-${agent}`,
  })),
});
await import("./build-desktop.mjs");
