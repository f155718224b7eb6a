import { expect, it } from "vitest";
import { instant, parseTime } from "../../src/domain/time.ts";

const parse = (typed, ofDay) => parseTime(typed, "2026-06-10T12:00:00.000Z", "Europe/Warsaw", ofDay);

it.each([
  ["2026-06-01T10:00:00Z", "2026-06-01T10:00:00.000Z"],
  ["2026-06-01t10:00:00z", "2026-06-01T10:00:00.000Z"],
  ["2026-06-01 10:00", "2026-06-01T08:00:00.000Z"],
  ["2026-06-01 10:00:00 +05:30", "2026-06-01T04:30:00.000Z"],
  ["2026-06-01 10:00 UTC", "2026-06-01T10:00:00.000Z"],
  [" 2026/1/5 ", "2026-01-04T23:00:00.000Z"],
  ["7D", "2026-06-03T12:00:00.000Z"],
  ["90m", "2026-06-10T10:30:00.000Z"],
])("reads %s", (typed, instant) => expect(parse(typed)).toBe(instant));

it("takes in the whole of a day that ends a period", () => {
  expect(parse("2026-06-01", "end")).toBe("2026-06-01T21:59:59.999Z");
});

it.each([
  ["01/02/2026", "which is the day"],
  ["2026-02-30", "is not a time"],
  ["7", "is not a time"],
  ["10:00", "is not a time"],
  ["99999999999d", "is not a time"],
])("refuses %s", (typed, why) => expect(() => parse(typed)).toThrow(why));

it.each(["2026-06-01 10:00:00.000Z", "2026-06-01T15:30:00+0530", "2026-06-01t06:00:00-04:00"])(
  "stores %s in UTC",
  (stored) => {
    expect(instant.parse(stored)).toBe("2026-06-01T10:00:00.000Z");
  },
);

it("refuses a stored time with no zone", () => {
  expect(() => instant.parse("2026-06-01T10:00:00")).toThrow("with a zone");
});
