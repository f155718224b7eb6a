// The shipped weights through the TypeScript reader: start-up, speed, memory, and figures on a labelled file.
// npx esbuild bench/reader.ts --bundle --platform=node --format=esm | node --input-type=module - [LABELLED.jsonl]
import { readFileSync } from "node:fs";
import { z } from "zod";
import { BundledModel, BundledReader } from "../src/adapters/readers/bundled/index.ts";
import { KINDS, type Reading } from "../src/ports/reader.ts";

const labelled = z.object({ text: z.string(), level: z.number(), kind: z.enum(KINDS) });
type Row = z.infer<typeof labelled> & { reading: Reading };

function f1(rows: Row[], expected: (row: Row) => boolean, found: (row: Row) => boolean): number {
  const both = rows.filter((row) => expected(row) && found(row)).length;
  return (2 * both) / (rows.filter(expected).length + rows.filter(found).length);
}

const messages = readFileSync(process.argv[2] ?? "../shared/messages/dev.jsonl", "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => labelled.parse(JSON.parse(line)));
const reader = new BundledReader(new BundledModel("assets/reader"));

const started = performance.now();
await reader.read([{ text: "the export is still empty, and this is the third time that I am asking", previous: "" }]);
const loaded = performance.now();

const rows: Row[] = [];
const { batchSize } = await reader.profile();
for (let start = 0; start < messages.length; start += batchSize) {
  const batch = messages.slice(start, start + batchSize);
  const verdicts = await reader.read(batch.map(({ text }) => ({ text, previous: "" })));
  batch.forEach((message, index) => {
    const verdict = verdicts[index];
    if (verdict !== undefined && "reading" in verdict) rows.push({ ...message, reading: verdict.reading });
  });
}
const seconds = (performance.now() - loaded) / 1000;

const scored = rows.filter((row) => row.level !== 1);
const byKind = KINDS.map((kind) =>
  f1(
    rows,
    (row) => row.kind === kind,
    (row) => row.reading.kind === kind,
  ),
);
console.table({
  "load and first reading, ms": Math.round(loaded - started),
  "turns a second": Math.round(rows.length / seconds),
  // The reader remembers a text that it has just read.
  "distinct texts a second": Math.round(new Set(rows.map((row) => row.text)).size / seconds),
  "processor time a turn, ms": Math.round(process.resourceUsage().userCPUTime / 1000 / rows.length),
  "peak memory, MB": Math.round(process.resourceUsage().maxRSS / 1000),
  "frustration F1": f1(
    scored,
    (row) => row.level === 2,
    (row) => row.reading.frustrated,
  ).toFixed(3),
  "kind macro F1": (byKind.reduce((sum, score) => sum + score) / KINDS.length).toFixed(3),
});
