// What the service costs each minute: a tick with nothing due, over a full job history, against Node doing nothing.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const ROUNDS = Number(process.argv[2] ?? 21);
const KEPT_JOBS = 50;

const home = mkdtempSync(join(tmpdir(), "oko-bench-"));
const env = { HOME: home, USERPROFILE: home, OKO_HOME: join(home, "oko"), OKO_CHANNELS: "none" };
const node = (...args) => execFileSync(process.execPath, args, { env });
const oko = (...args) => node(join(import.meta.dirname, "..", "dist", "oko.js"), ...args);

function fillHistory() {
  oko("hosts", "register", "bench");
  for (const action of ["index", "control", "probes", "rules"]) {
    oko("routines", "create", "--name", action, "--action", action, "--cron", "@yearly", "--enabled");
    oko("routines", "run", action);
  }
  const path = join(env.OKO_HOME, "routines.json");
  const register = JSON.parse(readFileSync(path, "utf8"));
  const jobs = register.jobs.flatMap((job) =>
    Array.from({ length: KEPT_JOBS }, (_, n) => ({ ...job, id: job.id + n })),
  );
  writeFileSync(path, JSON.stringify({ ...register, jobs }, null, 2));
}

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

try {
  fillHistory();
  const rounds = Array.from({ length: ROUNDS }, () => ({
    bare: milliseconds(() => node("-e", "")),
    tick: milliseconds(() => oko("routines", "tick", "--quiet")),
  }));
  const [bare, tick] = ["bare", "tick"].map((kind) => median(rounds.map((round) => round[kind])));
  console.log(`idle tick ${tick.toFixed(0)} ms, bare Node ${bare.toFixed(0)} ms: ${(tick / bare).toFixed(2)}×`);
} finally {
  rmSync(home, { recursive: true, force: true });
}
