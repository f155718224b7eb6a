// node bench/intake.mjs [--rivals] [--large]
// --rivals installs and times ccusage and claude-doctor too. --large adds a 1 GB session and a 5 GB corpus.
import { appendFileSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { node, OKO, race, run, scratch } from "./measure.mjs";

const TOOLS = resolve("../shared/tools");
const PROBE = `process.on("exit", () => {
  const read = /rchar: (\\d+)/.exec(process.getBuiltinModule("fs").readFileSync("/proc/self/io", "utf8"))[1];
  console.error("\\n" + JSON.stringify({ peak: process.resourceUsage().maxRSS / 1024, read: Number(read) }));
})`;

const report = (what, value, target) => console.log(`${what.padEnd(46)}${value.padEnd(36)}${target ?? ""}`);
const seconds = (value) => `${value.toFixed(2)} s`;
const against = (value, baseline) => `${seconds(value)} = ${(value / baseline).toFixed(2)} × ${seconds(baseline)}`;

function corpus(megabytes, ...flags) {
  const home = scratch();
  node(home, join(TOOLS, "make-corpus.mjs"), home, `${megabytes}`, ...flags);
  // Otherwise the first runs share the disk with the writing of their own input.
  run(home, "sync", []);
  return home;
}

const sync = (home, ...options) => node(home, ...options, OKO, "index", "sync", "--json");

function firstSync(home, ...options) {
  rmSync(join(home, "oko"), { recursive: true, force: true });
  return sync(home, ...options);
}

/** The peak memory in MB and the bytes read of one sync, on Linux. */
function watched(how, home) {
  const { stderr } = how(home, "--import", `data:text/javascript,${encodeURIComponent(PROBE)}`);
  return JSON.parse(stderr.trim().split("\n").at(-1));
}

const home = corpus(500);
const [first, floor] = race(7, [
  () => firstSync(home),
  () => node(home, join(TOOLS, "parse-floor.mjs"), join(home, ".claude")),
]);
report("first sync of 500 MB, against parsing alone", against(first, floor), "≤ 1.25 ×");
report("  its peak memory", `${watched(firstSync, home).peak.toFixed(0)} MB`, "≤ 400 MB");
const [idle, bare] = race(21, [() => sync(home), () => node(home, "-e", "0")]);
report(
  "sync with nothing new, against bare Node",
  `${(idle * 1000).toFixed(0)} ms = ${(idle / bare).toFixed(1)} × ${(bare * 1000).toFixed(0)} ms`,
  "≤ 8 ×",
);

if (process.argv.includes("--rivals")) {
  const folder = scratch();
  run(folder, "npm", ["install", "--ignore-scripts", "--prefix", folder, "ccusage@20.0.24", "claude-doctor@0.0.3"], {
    env: process.env,
  });
  const rival =
    (name, ...args) =>
    () =>
      run(home, join(folder, "node_modules", ".bin", name), args);
  report(
    "ccusage, against parsing alone",
    against(...race(5, [rival("ccusage", "daily", "--offline", "--json")]), floor),
  );
  report("claude-doctor, against parsing alone", against(...race(1, [rival("claude-doctor", "--json")]), floor));
}

if (process.argv.includes("--large")) {
  const long = corpus(1000, "--one-file");
  report("peak memory with one 1 GB session", `${watched(firstSync, long).peak.toFixed(0)} MB`, "≤ 400 MB");
  const projects = join(long, ".claude", "projects");
  const path = join(
    projects,
    readdirSync(projects, { recursive: true }).find((name) => name.endsWith(".jsonl")),
  );
  const append = (text) => appendFileSync(path, `${JSON.stringify({ type: "user", message: { content: text } })}\n`);
  append("one more thing");
  const { read, peak } = watched(sync, long);
  append("and another");
  report("one line appended to it", `${seconds(sync(long).seconds)}, ${peak.toFixed(0)} MB`);
  report("  all it reads, its code and catalogue too", `${(read / 1e6).toFixed(0)} MB`, "not the 1 GB");
  rmSync(long, { recursive: true });

  const large = corpus(5000);
  report(
    "first sync of 5 GB, against 500 MB",
    against(...race(3, [() => firstSync(large), () => firstSync(home)])),
    "≤ 11 ×",
  );
  report("  its peak memory", `${watched(firstSync, large).peak.toFixed(0)} MB`, "≤ 400 MB");
}
