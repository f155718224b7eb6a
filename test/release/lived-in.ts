import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { claudeSession, RECORDED, recordedSessions, talk } from "../support/claude.ts";
import { installed } from "../support/oko.ts";
import { scratch } from "../support/scratch.ts";

const PROBE = {
  name: "weak",
  product: "shop",
  shape: "weak tests",
  source: "signals",
  key: ["session_id", "name"],
  evidence: ["evidence"],
};

const GUARD = { name: "use-pnpm", on: "command", matches: "^npm i", say: "Use pnpm.", mode: "block" };

/** The operator's files that commands write. */
export const OWN_FILES = [
  "AGENTS.md",
  ".claude/settings.json",
  ".claude.json",
  ...[".claude", ".agents"].map((folder) => `${folder}/skills/oko/SKILL.md`),
  ".codex/config.toml",
  ".codex/hooks.json",
  ...["service", "timer"].map((kind) => `.config/systemd/user/oko-routines.${kind}`),
];

/** The variable ONLY_COMMANDS, a regular expression, narrows a run to some commands. */
export const isChosen = (line) => new RegExp(process.env.ONLY_COMMANDS ?? "").test(line);

/** A home with something in every store and new transcripts waiting, and each command that writes to it. */
export async function livedIn(oko = installed()) {
  const json = (line, ...rest) => oko.json(...line.split(" "), ...rest);
  recordedSessions(oko);
  const quarrel = (id, ...more) => claudeSession(oko, id, talk(`mend ${id}`, `mend ${id}`, ...more), { cwd: oko.home });
  for (const id of ["open", "explained", "answered", "dismissed"]) quarrel(id);
  await json("index sync");
  const ids = Object.fromEntries(oko.stored("frustration.json").moments.map(({ session_id, id }) => [session_id, id]));
  await json(`frustration cause ${ids.explained} ${ids.answered} --cause hurried`);
  await json(`frustration answer ${ids.answered} --revision r1`);
  await json(`frustration dismiss ${ids.dismissed} --reason joke`);
  const { id: defect } = await json("defects record --product shop --title first --observed seen");
  await json(`defects repair ${defect} --revision r1`);
  await json("probes declare --file", oko.write("probe.json", JSON.stringify(PROBE)));
  await json("sessions role open --role supervisor");
  await json("hosts register desk");
  await json("routines create --id intake --name intake --action index --host desk --cron", "0 8 1 1 *");
  await json("config set exclude secret");
  await json("guards add --file", oko.write("guard.json", JSON.stringify(GUARD)));
  oko.write("other-guard.json", JSON.stringify({ ...GUARD, name: "other" }));
  oko.write(".claude.json", '{ "numStartups": 4 }\n');
  oko.write("AGENTS.md", "# Rules\n");
  oko.write(".claude/settings.json", '{ "model": "mine" }\n');
  mkdirSync(join(oko.home, ".config/systemd/user"), { recursive: true });
  oko.write("other-probe.json", JSON.stringify({ ...PROBE, name: "other" }));
  const theirs = {
    id: "theirs",
    session_id: "far",
    ordinal: 1,
    at: "2026-01-01T00:00:00.000Z",
    quote: "no",
    markers: ["seen"],
  };
  oko.write("theirs.json", JSON.stringify({ version: 1, moments: [theirs] }));
  const waiting = Array.from({ length: 70 }, (_, index) => quarrel(`new-${index}`));

  const commands = [
    ...["index sync", "tasks read", "control pass", "store merge theirs.json"],
    ...["new-1", waiting[1]].map((target) => `frustration scan ${target}`),
    "frustration record --session hand --ordinal 1 --quote stop --at 2026-01-01 --marker seen",
    ...[
      `cause ${ids.open} --cause c`,
      `answer ${ids.explained} --revision r2`,
      `reopen ${ids.answered} --reason r`,
    ].map((rest) => `frustration ${rest}`),
    ...[`dismiss ${ids.explained} --reason r`, `restore ${ids.dismissed}`].map((rest) => `frustration ${rest}`),
    "defects record --product shop --title second --observed seen",
    ...[`note ${defect} --text n`, `repair ${defect} --revision r2`, `close ${defect}`, `reopen ${defect}`].map(
      (rest) => `defects ${rest}`,
    ),
    ...[`forget ${RECORDED.codex}`, "role explained --role worker", "read explained --as open"].map(
      (rest) => `sessions ${rest}`,
    ),
    ...["declare --file other-probe.json", "remove weak", "run --write"].map((rest) => `probes ${rest}`),
    ...["rules adopt cause:hurried --into AGENTS.md", "rules reject cause:hurried", "config set exclude other"],
    ...["hosts register second", "routines enable intake", "routines remove intake", "routines run intake"],
    ...["add --file other-guard.json", "set use-pnpm warn", "remove use-pnpm"].map((rest) => `guards ${rest}`),
    "fix cause:hurried --adopt --into AGENTS.md --answer",
    "projects forget /home/user/shop --yes",
    `projects merge /home/user/shop --into ${oko.home}`,
    `frustration clear ${ids.answered} --revision`,
    "setup --yes --no-service",
    "hooks install --agent claude-code",
    "hooks set simplification off",
    "routines create --id second --name second --action rules --host desk --cron @daily",
  ];

  const saved = scratch();
  const written = ["oko", "AGENTS.md", ".claude/settings.json", ".claude.json"];
  for (const path of written) cpSync(join(oko.home, path), join(saved, path), { recursive: true });
  const reset = () => {
    for (const path of [...OWN_FILES, ".claude/skills", ".agents"])
      rmSync(join(oko.home, path), { force: true, recursive: true });
    for (const name of readdirSync(oko.data)) rmSync(join(oko.data, name), { recursive: true });
    for (const path of written) cpSync(join(saved, path), join(oko.home, path), { recursive: true });
  };
  return {
    oko: { ...oko, since: new Date().toISOString() },
    commands: commands.filter(isChosen).map((line) => line.split(" ")),
    reset,
  };
}

/** All that the stores hold, less what differs from run to run: the time of writing, and ids made from it. */
export function contents(oko) {
  const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");
  const names = readdirSync(oko.data)
    .filter((name) => name.endsWith(".json"))
    .sort();
  const registers = Object.fromEntries(names.map((name) => [name, JSON.parse(read(join(oko.data, name)))]));
  for (const defect of registers["defects.json"].defects) defect.id = defect.title;
  // A job that was killed leaves a receipt that says so.
  Object.assign(registers["routines.json"], { jobs: [] }).routines.forEach(
    (each) => void Object.assign(each, { fireCount: 0, lastJobId: null }),
  );

  // A copy is opened, so that Oko itself is the first to meet what a kill left behind.
  const copy = scratch();
  for (const name of readdirSync(oko.data).filter((each) => /^catalogue\.db(-wal)?$/.test(each)))
    cpSync(join(oko.data, name), join(copy, name));
  const database = new Database(join(copy, "catalogue.db"));
  const rows = (sql) => database.prepare(sql).all();
  const catalogue = {
    integrity: rows("PRAGMA integrity_check"),
    sessions: rows("SELECT data FROM sessions ORDER BY id"),
    exchanges: rows("SELECT session_id, data, reading, signals, work FROM exchanges ORDER BY session_id, place"),
  };
  database.close();
  rmSync(copy, { recursive: true });

  const files = Object.fromEntries(OWN_FILES.map((path) => [path, read(join(oko.home, path))]));
  const text = JSON.stringify({ registers, catalogue, files });
  return JSON.parse(
    text.replace(/\d{4}-\d\d-\d\dT[\d:.]{12}Z/g, (time) =>
      time >= oko.since && time <= new Date().toISOString() ? "now" : time,
    ),
  );
}

/** The ids of what was acknowledged, which only a command that removes them may take away. */
export function acknowledged({ registers, catalogue }) {
  const { moments, tombstones } = registers["frustration.json"];
  const ids = [...moments, ...tombstones, ...registers["defects.json"].defects].map(({ id }) => id);
  const causes = moments.flatMap(({ id, cause }) => (cause ? `${id} ${cause}` : []));
  return [...ids, ...causes, ...catalogue.exchanges.map(({ data }) => JSON.parse(data).key)];
}

/** A hook call that breaks the guard, in a session with a transcript, so that it writes its state and a count. */
export const guardedCall = (oko) =>
  JSON.stringify({
    session_id: "open",
    transcript_path: join(oko.home, ".claude/projects/shop/open.jsonl"),
    cwd: oko.home,
    hook_event_name: "PreToolUse",
    tool_name: "Bash",
    tool_input: { command: "npm i left-pad" },
  });
