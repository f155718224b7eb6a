// The guards that Oko drafts for one real history, with their backtests, as JSON. HOME/oko has it indexed and read.
// npx esbuild bench/guards/history.ts --bundle --platform=node --format=esm --packages=external --outfile=dist/bench.js
// node dist/bench.js HOME GIT_DIR CHECKOUT [LABELS.json]
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { facadeOver } from "../../src/app/use-cases/facade.ts";
import { checkOut, partsWith } from "../checkout.ts";

const [home = "", gitDir = "", checkout = "", labels] = process.argv.slice(2);
checkOut(gitDir, checkout);
const parts = partsWith(resolve(home), resolve(checkout));
const oko = facadeOver(parts);
const { lessons } = await parts.lessons.all({});
const { offers } = await oko.guards.draft({ examples: 1000 });

/** As the labels name a turn. */
async function keyOf({ session_id, ordinal }: { session_id: string; ordinal: number }) {
  const text = (await parts.catalogue.exchanges(session_id)).find((each) => each.ordinal === ordinal)?.text ?? "";
  const opening = [...text.trim().split(/\s+/).join(" ")].slice(0, 100).join("");
  return createHash("sha256").update(opening).digest("hex").slice(0, 8);
}

const keys: Set<string>[] = [];
for (const { sources } of lessons) keys.push(new Set(await Promise.all(sources.map(keyOf))));

/** A labelled lesson is found when it holds three of the turns of one of Oko's, and at least half of them. */
const labelled: { title: string; guard: string; turns: string[] }[] = labels
  ? JSON.parse(readFileSync(labels, "utf8")).lessons
  : [];
const guardable = labelled
  .filter(({ guard }) => guard !== "none")
  .map(({ title, turns }) => {
    const found = lessons.filter((_, index) => {
      const shared = turns.filter((key) => keys[index]?.has(key)).length;
      return shared >= 3 && shared >= (keys[index]?.size ?? 0) / 2;
    });
    const guards = offers.filter(({ guard }) => found.some(({ id }) => id === guard.lesson));
    return {
      title,
      found: found.map(({ title }) => title),
      drafted: guards.map(({ guard }) => guard.name),
      offered: guards.some(({ backtest }) => backtest.advice !== "none"),
    };
  });

console.log(JSON.stringify({ guardable, offers }));
