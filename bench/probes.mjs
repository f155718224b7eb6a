// node bench/probes.mjs [entries] [rounds], after `npm run build`.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cleanEnvironment, OKO, race, run, scratch } from "./measure.mjs";

const [ENTRIES = 100_000, ROUNDS = 9] = process.argv.slice(2).map(Number);
const [TRANSCRIPTS, CALLS, FILES_PER_FOLDER] = [50, 200, 25];

const home = scratch();
const range = (length) => Array.from({ length }, (_, index) => index);
const git = (cwd, args, options) => run(home, "git", args, { cwd, ...options });

/** Declares the probe in a home of its own, and gives a function that runs one pass. */
function probe(name, fields, nodeArgs = []) {
  const env = { ...cleanEnvironment(home), OKO_HOME: join(home, `oko-${name}`) };
  const oko = (args, input) =>
    run(home, process.execPath, [...nodeArgs, OKO, "probes", ...args, "--json"], { input, env });
  oko(["declare", "--file", "-"], JSON.stringify({ name, product: "shop", shape: name, evidence: [], ...fields }));
  return (...flags) => {
    const { stdout, seconds } = oko(["run", ...flags]);
    return { ...JSON.parse(stdout).probes[0], seconds };
  };
}

/**
 * A repository whose objects all differ and lie in one pack, which is when git is quickest. One folder in four has
 * folders in it. The files of the work tree are empty, as nothing reads them.
 */
function repository(name, entries) {
  const paths = range(entries).map((n) => {
    const folder = Math.floor(n / FILES_PER_FOLDER);
    return `src/module-${folder >> 2}/${["", "lib/", "test/", "views/"][folder % 4]}file-${n}.js`;
  });
  const files = paths.map((path, n) => `M 100644 inline ${path}\ndata <<.\n${n}\n.\n`).join("");
  const input = `commit refs/heads/main\ncommitter Bench <bench@example.com> 0 +0000\ndata 0\n${files}`;
  const tree = join(home, name);
  git(home, ["init", "-q", "-b", "main", tree]);
  git(tree, ["fast-import", "--quiet"], { input });
  git(tree, ["read-tree", "main"]);
  for (const folder of new Set(paths.map(dirname))) mkdirSync(join(tree, folder), { recursive: true });
  for (const path of paths) writeFileSync(join(tree, path), "");
  return tree;
}

function indexes() {
  const tree = repository("large", ENTRIES);
  const missing = { source: "indexes", where: [{ field: "missing", op: "eq", value: true }], key: ["path"] };
  const large = probe("large", { ...missing, indexes: [tree] });
  const small = probe("small", { ...missing, indexes: [repository("small", 1)] });
  if (large().rows !== ENTRIES) throw new Error("the probe did not read every entry");

  const input = Buffer.from(git(tree, ["ls-files", "--stage"]).stdout.replace(/^\d+ (\w+) .*$/gm, "$1"));
  const gitAlone = () => ({
    seconds:
      git(tree, ["ls-files", "--stage", "-z"], { encoding: "buffer" }).seconds +
      git(tree, ["cat-file", "--batch-check", "--buffer"], { input, encoding: "buffer" }).seconds,
  });
  const [baseline, whole, startUp] = race(ROUNDS, [gitAlone, large, small]);
  const line = (label, seconds) =>
    console.log(`  ${label.padEnd(42)}${seconds.toFixed(3)} s  ${(seconds / baseline).toFixed(2)}×`);
  console.log(`An index of ${ENTRIES} entries, median of ${ROUNDS}`);
  line("the two git commands alone", baseline);
  line("oko probes run, less a run on one entry", whole - startUp);
  line("oko probes run, from start to exit", whole);
}

/** Loaded into Oko's process, where it counts the bytes that are read from transcripts. */
const METER = `const fs = require("node:fs"), { openSync, readSync } = fs, isTranscript = [];
let bytes = 0;
fs.openSync = (path, ...rest) => { const fd = openSync(path, ...rest); isTranscript[fd] = /\\.jsonl$/.test(path); return fd; };
fs.readSync = (fd, ...rest) => { const read = readSync(fd, ...rest); if (isTranscript[fd]) bytes += read; return read; };
require("node:module").syncBuiltinESMExports();
process.on("exit", () => fs.writeFileSync("bytes", String(bytes)));`;

function toolCall(id, command, output, failed) {
  const record = (type, part) =>
    `${JSON.stringify({ type, cwd: "/shop", timestamp: new Date(), message: { role: type, content: [part] } })}\n`;
  return (
    record("assistant", { type: "tool_use", id, name: "Bash", input: { command } }) +
    record("user", { type: "tool_result", tool_use_id: id, content: output, is_error: failed })
  );
}

function commits() {
  const folder = join(home, ".claude", "projects", "shop");
  const transcript = range(CALLS)
    .map((n) => toolCall(`call-${n}`, "npm test", "ok\n".repeat(1000), false))
    .join("");
  mkdirSync(folder, { recursive: true });
  for (const n of range(TRANSCRIPTS)) writeFileSync(join(folder, `s${n}.jsonl`), transcript);
  writeFileSync(join(home, "meter.cjs"), METER);
  const pass = probe("commits", { source: "commits", key: ["session_id", "call_id"] }, ["--require", "./meter.cjs"]);

  const report = (label, added, refusals) => {
    if (pass("--write").new !== refusals) throw new Error(`${label} did not find ${refusals} refusals`);
    const read = readFileSync(join(home, "bytes"), "utf8");
    console.log(`  ${label.padEnd(28)}${String(added).padStart(10)} new bytes${read.padStart(10)} read`);
  };
  console.log(`Passes of commits over ${TRANSCRIPTS} transcripts`);
  report("the first", transcript.length * TRANSCRIPTS, 0);
  const refusal = toolCall("refused", "git commit -m x", "Exit code 1\npre-commit: lint failed", true);
  appendFileSync(join(folder, "s0.jsonl"), refusal);
  report("the second, after a refusal", refusal.length, 1);
  report("the third, after nothing", 0, 0);
}

indexes();
commits();
