import { DateTime } from "luxon";
import * as z from "zod";
import type { Instant } from "../ports/clock.ts";
import { Refusal } from "../ports/refusal.ts";

/** A stored time. One that an editor respelled, or gave another offset, is brought back to UTC so that it sorts. */
export const instant = z.preprocess((value) => {
  const respelled = typeof value === "string" && (value[10] !== "T" || !value.endsWith("Z"));
  const iso = respelled && /(z|[+-]\d\d:?\d\d)$/i.test(value) && value.toUpperCase().replace(" ", "T");
  return (iso && DateTime.fromISO(iso, { zone: "utc" }).toISO()) || value;
}, z.iso.datetime("expected an ISO 8601 time with a zone"));

const UNITS = { m: "minutes", h: "hours", d: "days", w: "weeks" } as const;

export const millisOf = (at: Instant) => DateTime.fromISO(at, { zone: "utc" }).toMillis();

export const earlierFirst = (a: Instant, b: Instant) => Number(a > b) - Number(a < b);

export function before(at: Instant, duration: { days?: number; hours?: number; minutes?: number }): Instant {
  return DateTime.fromISO(at, { zone: "utc" }).minus(duration).toISO() as Instant;
}

/** A time as people type it: ISO 8601, local unless it has a zone, or an age such as `7d`. */
export function parseTime(typed: string, now: Instant, zone: string, ofDay: "start" | "end" = "start"): Instant {
  const text = typed.trim();
  const [, amount, unit] = /^(\d+) ?([mhdw])$/.exec(text.toLowerCase()) ?? [];
  const iso = text
    .toUpperCase()
    .replace(/^(\d{4})[/.-](\d\d?)[/.-](\d\d?)\b/, (_, y, m, d) => `${y}-${m.padStart(2, "0")}-${d.padStart(2, "0")}`)
    .replace(/ ?UTC$/, "Z")
    .replace(/ +/, "T")
    .replaceAll(" ", "");
  let time = unit
    ? DateTime.fromISO(now).minus({ [UNITS[unit as keyof typeof UNITS]]: Number(amount) })
    : DateTime.fromISO(iso, { zone });
  if (ofDay === "end" && /^\d{4}-\d\d-\d\d$/.test(iso)) time = time.endOf("day");

  const parsed = time.toUTC().toISO();
  if (parsed && /^\d{4}-/.test(parsed) && (unit || /^\d{4}(-|\d{4})/.test(iso))) return parsed;
  const why = /^\d\d?[/.-]\d\d?[/.-]\d+/.test(text)
    ? "does not say which is the day and which the month"
    : "is not a time";
  throw new Refusal("usage", `"${typed}" ${why}. Write 2026-03-31, 2026-03-31T14:00, or an age such as 7d or 12h.`);
}
