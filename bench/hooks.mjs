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

/** The recording of a weakened test over and over, each copy later than the last and with ids of its own. */
function transcript(agent, name, bytes) {
  const path = join(home, `${agent}-${name}.jsonl`);
  const recording = fixture(`${agent}/weakened-test.jsonl`);
  const body = recording.slice(recording.indexOf("\n") + 1);
  let copies = 0;
  const grow = () => {
    const later = (time) => new Date(Date.parse(time) + copies * 3_600_000).toISOString();
    copies++;
    const copy = body.replace(/"(id|uuid|tool_use_id|call_id)":"/g, `$&${copies}-`);
    appendFileSync(path, copy.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, later));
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
    time("read", sessions[0]);
    // A hook stops reading after 15 s and leaves the rest to the next.
    const calls = [];
    do calls.push(time("read", sessions[1]));
    while (calls.at(-1) > 15_000);
    console.log(`${agent}: the first sight of ${megabytes} MB took ${calls.map(Math.round).join(" + ")} ms`);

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
