// What an operator's first 20 corrections gain. Each owner's turns are replayed in order, and each mistake corrected.
// npx esbuild bench/reader/corrections.mjs --bundle --platform=node --format=esm --packages=external \
//   --outfile=dist/corrections.mjs && node dist/corrections.mjs HISTORIES SIDE [HOMES]
import { join } from "node:path";
import Database from "libsql";
import { readSettings } from "../../src/adapters/readers/bundled/settings.ts";
import { unpacked } from "../../src/adapters/storage/sql/meaning-rows.ts";
import { adjusted } from "../../src/domain/readings/personal/examples.ts";
import { grouped, readHistories } from "./histories.mjs";

const CORRECTIONS = 20;
const { threshold } = (await readSettings("assets/reader")).frustration;

/** What three operators would say of a turn of level 0, 1 and 2. The first leaves borderline turns alone. */
const OPERATORS = {
  "agrees with the labels": [false, undefined, true],
  "dismisses borderline turns": [false, false, true],
  "records borderline turns": [false, true, true],
};

const QUERY = `SELECT json_extract(e.data, '$.text') AS text, e.reading, m.meaning FROM exchanges e JOIN meanings m USING (session_id, key) ORDER BY e.at`;

const turns = [...readHistories(...process.argv.slice(2))].flatMap(({ owner, labelOf, home }) => {
  const rows = new Database(join(home, "oko", "catalogue.db")).prepare(QUERY).all();
  // A text that comes again would be too easy.
  return grouped(rows, ({ text }) => text).map(([{ text, reading, meaning }]) => ({
    owner,
    level: labelOf(text)?.level,
    confidence: JSON.parse(reading).confidence,
    vector: unpacked(JSON.parse(meaning)).vector,
  }));
});

/** Each turn is read before it is corrected, and counts from the first correction on. */
function replay(own, verdicts) {
  const examples = [];
  return own.flatMap(({ level, confidence, vector }) => {
    const truth = verdicts[level];
    if (truth === undefined) return [];
    const now = adjusted(confidence, vector, examples);
    const result = { truth, shipped: confidence >= threshold, corrected: now >= threshold };
    const counted = examples.length > 0 ? [result] : [];
    if (result.corrected !== truth && examples.length < CORRECTIONS) {
      examples.push({ error: Number(truth) - now, vector: [...vector] });
    }
    return counted;
  });
}

function scores(results, reader) {
  const count = (test) => results.filter(test).length;
  const hits = count((each) => each.truth && each[reader]);
  const mistakes = count((each) => each.truth !== each[reader]);
  return { [`F1, ${reader}`]: ((2 * hits) / (2 * hits + mistakes)).toFixed(3), [`mistakes, ${reader}`]: mistakes };
}

console.table(
  Object.entries(OPERATORS).map(([operator, verdicts]) => {
    const results = grouped(turns, ({ owner }) => owner).flatMap((own) => replay(own, verdicts));
    return { operator, turns: results.length, ...scores(results, "shipped"), ...scores(results, "corrected") };
  }),
);
