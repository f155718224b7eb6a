import { IANAZone } from "luxon";
import { describe, expect, it } from "vitest";
import { FakeClock } from "../../src/adapters/clock/fake-clock.ts";
import { SystemClock } from "../../src/adapters/clock/system-clock.ts";

describe.each([SystemClock, FakeClock])("%o", (Clock) => {
  it("tells the time in the stored form", async () => {
    expect(await new Clock().now()).toMatch(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/);
  });

  it("names a zone that exists", async () => {
    expect(IANAZone.isValidZone(await new Clock().zone())).toBe(true);
  });
});
