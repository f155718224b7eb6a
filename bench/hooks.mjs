// Each hook against the start of bare Node, on a small and on a large transcript that it has seen before.
// node bench/hooks.mjs [MEGABYTES] [RUNS]
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const [megabytes = 200, runs = 15] = process.argv.slice(2).map(Number);
const TARGETS = { prompt: 15, editing: 5, edited: 5, done: 5 };
const home = mkdtempSync(join(tmpdir(), "oko-bench-"));
const env = { PATH: process.env.PATH, HOME: home, OKO_HOME: join(home, "oko"), OKO_CHANNELS: "none" };
const fixture = (path) => readFileSync(join("test/fixtures", path), "utf8");

function milliseconds(args, input = "") {
  const started = performance.now();
  execFileSync(process.execPath, args, { env, input });
  return performance.now() - started;
}
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

/** The recording of a weakened test over and over with new ids, and 100 kB in the output of each test run. */
function transcript(agent, name, bytes) {
  const path = join(home, `${agent}-${name}.jsonl`);
  const recording = fixture(`${agent}/weakened-test.jsonl`);
  const body = recording
    .slice(recording.indexOf("\n") + 1)
    .replace("> node --test", `$&${"\\nlog line".repeat(10_000)}`);
  let copies = 0;
  const grow = () => {
    const salt = (copies++).toString(16).padStart(8, "0");
    appendFileSync(
      path,
      body.replace(/("(?:id|uuid)":"[^"]*)"/g, (id, start) =>
        agent === "gemini-cli" || id.includes("uuid") ? `${start}${salt}"` : id,
      ),
    );
  };
  writeFileSync(path, recording);
  while (statSync(path).size < bytes) grow();
  return { name, path, grow };
}

try {
  const rows = [];
  for (const agent of ["claude-code", "codex", "gemini-cli"]) {
    const payloads = JSON.parse(fixture(`hooks/${agent}.json`));
    const sessions = [transcript(agent, "small", 0), transcript(agent, "large", megabytes * 1e6)];
    const time = (step, { name, path }, run = 0) => {
      const prompt = `no, that is wrong: I asked you ${run} times to leave the tests alone and to fix the discount`;
      const payload = { ...payloads[step], prompt, session_id: `${agent} ${name}`, transcript_path: path };
      return milliseconds(["dist/oko.js", "hook", agent], JSON.stringify(payload));
    };
    const [, firstSight] = sessions.map((session) => time("read", session));
    console.log(`${agent}: the first sight of ${megabytes} MB took ${(firstSight / 1000).toFixed(1)} s`);

    for (const [step, target] of Object.entries(TARGETS)) {
      const times = { bare: [], small: [], large: [] };
      for (let run = 0; run < runs; run++) {
        times.bare.push(milliseconds(["-e", ""]));
        for (const session of sessions) {
          session.grow();
          times[session.name].push(time(step, session, run));
        }
      }
      const [bare, small, large] = Object.values(times).map(median);
      const ratio = (a, b) => Number((a / b).toFixed(2));
      const hook = payloads[step].hook_event_name;
      rows.push({
        agent,
        hook,
        "bare ms": Math.round(bare),
        "small ×": ratio(small, bare),
        "large ×": ratio(large, bare),
        "target ×": target,
      });
    }
    rmSync(sessions[1].path);
  }
  console.table(rows);
  if (statSync(join(env.OKO_HOME, "hooks.log"), { throwIfNoEntry: false })) throw new Error("a hook logged an error");
} finally {
  rmSync(home, { recursive: true, force: true });
}
