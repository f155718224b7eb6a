import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { groupBy } from "../../src/domain/group-by.ts";
import { recurrences } from "../../src/domain/moments/repetition.ts";

const lines = (path) => readFileSync(path, "utf8").trimEnd().split("\n");
const rows = lines("../shared/messages/dev.jsonl").map((line) => JSON.parse(line));

const [columns, ...cells] = lines("model/heldout.tsv").map((line) => line.split("\t"));
const heldOut = new Map(
  cells.map((row) => [row[0], Object.fromEntries(columns.map((name, index) => [name, row[index]]))]),
);

const READINGS = {
  unread: () => null,
  "read by a model that never saw their owner": ({ id }) => ({
    kind: heldOut.get(id).kind,
    frustrated: ["1", "true"].includes(heldOut.get(id).frustrated.toLowerCase()),
  }),
};

it.each(Object.entries(READINGS))("marks few literal repeats, and every steering one, when %s", (name, readingOf) => {
  const repeats = [...groupBy(rows, ({ conversation }) => conversation).values()].flatMap((own) => {
    const exchanges = own.map((row, index) => {
      const reply = own[index + 1]?.agent_before === "" ? "none" : "finished";
      return { row, ordinal: index + 1, text: row.text, reading: readingOf(row), reply };
    });
    return recurrences(exchanges).filter(({ occurrence, demand }) => occurrence > 0 && demand !== "");
  });
  const marked = repeats.filter((each) => each.repeats > 0);
  const missed = repeats.filter(
    ({ turn, resend, repeats }) => turn.row.kind === "steering" && !resend && repeats === 0,
  );
  console.log(`${name}: ${marked.length} of ${repeats.length} literal repeats marked`);

  expect(marked.length).toBeLessThanOrEqual(258 * 0.3);
  expect(missed.map(({ turn }) => turn.row.id)).toEqual([]);
});
