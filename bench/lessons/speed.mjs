// node bench/lessons/speed.mjs [SESSIONS]: what `rules digest` costs on sessions that are read, and on a tenth of them.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compose, harness } from "../../dist/library.js";
import { cleanEnvironment, median, node, OKO, scratch } from "../measure.mjs";

const SESSIONS = Number(process.argv[2] ?? 2000);
const TURNS = 10;
const ROUNDS = 3;
const PRINTS_ITS_CPU_TIME = `--import=data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))`;

const rowsOf = (path) =>
  readFileSync(path, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split("\t"));
const reminders = rowsOf("model/data/lessons/en.tsv");
const requests = rowsOf("model/data/en-terse.tsv").map((row) => row.at(-1));
const { model } = JSON.parse(readFileSync("assets/reader/reader.json", "utf8")).further;

const bytesOf = (seed) => Int8Array.from(createHash("sha512").update(`${seed}`).digest());
const pick = (list, seed) => list[createHash("sha256").update(`${seed}`).digest().readUInt32BE() % list.length];

/** As in real histories, a quarter of the turns hold a lesson, and the reader cannot rule out half of the others. */
function turnOf(number) {
  const [id, , , reminder] = number % 4 === 0 ? pick(reminders, number) : [];
  const sentence = reminder ?? pick(requests, number);
  const text = `${sentence}\n${pick(requests, -number)} (${number})`;
  const [subject, noise] = [bytesOf(id ?? number), bytesOf(text)];
  const meaning = {
    model,
    lesson: id ? 0.6 : number % 2 ? 0.15 : 0.05,
    known: id ? { [id]: 0.5 } : {},
    span: { start: 0, end: sentence.length },
    vector: Float32Array.from(subject, (value, at) => 2 * value + noise[at]),
  };
  return [text, meaning];
}

function transcript(index, texts) {
  return texts
    .flatMap((text) => [
      ["user", text],
      ["assistant", "I have read the code."],
    ])
    .map(([type, content], line) => {
      const timestamp = new Date(Date.UTC(2026, 0) + index * 1.2e6 + line * 1000).toISOString();
      return `${JSON.stringify({ type, uuid: `${index}-${line}`, timestamp, cwd: `/projects/p${index % 40}`, message: { content } })}\n`;
    })
    .join("");
}

/** The readings are scripted, since the digest costs the same whoever made them. */
async function readHome(sessions) {
  const home = scratch();
  const folder = join(home, ".claude", "projects", "all");
  const turns = new Map(Array.from({ length: sessions * TURNS }, (_, number) => turnOf(number)));
  const texts = [...turns.keys()];
  mkdirSync(folder, { recursive: true });
  for (let index = 0; index < sessions; index++)
    writeFileSync(join(folder, `${index}.jsonl`), transcript(index, texts.slice(index * TURNS, (index + 1) * TURNS)));
  node(home, OKO, "index", "sync");

  const calm = { reading: { kind: "steering", frustrated: false, confidence: 0.1, model: "bench" } };
  const ports = {
    reader: {
      profile: async () => ({ model: "bench", destination: null, batchSize: 2000 }),
      read: async (all) => all.map(() => calm),
    },
    meanings: { model: async () => model, of: async (all) => all.map((text) => turns.get(text) ?? turnOf(1)[1]) },
    paraphrases: harness().paraphrases,
  };
  await compose({ home, env: cleanEnvironment(home), ports }).readings.read();
  return home;
}

function digest(home) {
  const { stdout, stderr, seconds } = node(home, PRINTS_ITS_CPU_TIME, OKO, "rules", "digest", "--json");
  const { user, system } = JSON.parse(stderr.trim().split("\n").at(-1));
  const { proposals, unread } = JSON.parse(stdout);
  return { seconds, cpu: (user + system) / 1e6, lessons: proposals.length, unread };
}

const sizes = [SESSIONS / 10, SESSIONS];
const homes = [await readHome(sizes[0]), await readHome(sizes[1])];
const rounds = Array.from({ length: ROUNDS }, () => homes.map(digest));
const typical = (index, field) => Number(median(rounds.map((round) => round[index][field])).toFixed(2));
console.table(
  sizes.map((sessions, index) => ({
    sessions,
    turns: sessions * TURNS,
    unread: typical(index, "unread"),
    lessons: typical(index, "lessons"),
    seconds: typical(index, "seconds"),
    "CPU seconds": typical(index, "cpu"),
    "× the first": Number((typical(index, "cpu") / typical(0, "cpu")).toFixed(1)),
  })),
);
