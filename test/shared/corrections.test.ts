import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { groupBy } from "../../src/domain/group-by.ts";
import { correctionsIn } from "../../src/domain/lessons/corrections/correction.ts";
import { recurring } from "../../src/domain/lessons/corrections/recurring.ts";

test("real operators get a few recurring corrections, and none is a mere report", () => {
  const rows = readFileSync("../shared/messages/dev.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const lessons = [...groupBy(rows, ({ owner }) => owner).values()].map((own) =>
    recurring(
      own.flatMap(({ id, ordinal, text, kind, level, conversation }) =>
        correctionsIn({ key: id, ordinal, text, reading: { kind, frustrated: level === 2 } }, conversation),
      ),
    ),
  );
  expect(lessons.flat().length).toBeGreaterThanOrEqual(4);
  expect(Math.max(...lessons.map(({ length }) => length))).toBeLessThanOrEqual(3);
  expect(lessons.flat(2).filter(({ text }) => /still|not work|error/i.test(text))).toEqual([]);
});
