import { DateTime, IANAZone } from "luxon";
import type { Instant } from "../../ports/clock.ts";
import { Refusal } from "../../ports/refusal.ts";
import { millisOf } from "../time.ts";
import { badCron, type Cron, parseCron } from "./cron.ts";

export interface Schedule {
  cron: string;
  tz: string;
}

/** The 29th of February comes back to a weekday within this many years. */
const YEARS_AHEAD = 40;
const LONGEST_CLOCK_CHANGE = { hours: 2 };

/**
 * The first instant after `after` at which the zone's clocks show a time of the schedule. A time that the clocks skip
 * comes as much later as they jumped, and a time that they show twice counts the first time only.
 */
export function nextDue({ cron, tz }: Schedule, after: Instant): Instant {
  const times = parseCron(cron);
  if (!/^[a-z]/i.test(tz) || !IANAZone.isValidZone(tz)) {
    throw new Refusal("bad-zone", `"${tz}" is not an IANA time zone. Name one such as Europe/Warsaw or UTC.`);
  }
  const zone = IANAZone.create(tz);
  const start = millisOf(after);
  const shown = DateTime.fromMillis(start, { zone }).setZone("utc", { keepLocalTime: true });
  for (const wall of wallTimes(times, shown.minus(LONGEST_CLOCK_CHANGE))) {
    const first = DateTime.min(...wall.setZone(zone, { keepLocalTime: true }).getPossibleOffsets());
    if (first && first.toMillis() > start) return first.toUTC().toISO() as Instant;
  }
  throw badCron(`"${cron}" names a date that never comes`);
}

/** What a clock that never changes would show at each occurrence. */
function* wallTimes(cron: Cron, from: DateTime): Generator<DateTime> {
  for (let date = from.startOf("day"); date.year <= from.year + YEARS_AHEAD; ) {
    const inMonth = cron.months.includes(date.month);
    for (const hour of inMonth && isDay(cron, date) ? cron.hours : []) {
      yield* cron.minutes.map((minute) => date.set({ hour, minute })).filter((time) => time >= from);
    }
    date = inMonth ? date.plus({ days: 1 }) : date.startOf("month").plus({ months: 1 });
  }
}

function isDay({ days, weekdays, eitherDay }: Cron, date: DateTime): boolean {
  const [byDate, byWeekday] = [days.includes(date.day), weekdays.includes(date.weekday % 7)];
  return eitherDay ? byDate || byWeekday : byDate && byWeekday;
}
