import * as z from "zod";
import type { Instant } from "../../../ports/clock.ts";

/** A field that Oko can do without: absent, null and another type all read as undefined. */
export const maybe = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);
export const text = maybe(z.string());
export const flag = maybe(z.boolean());

/** The value in the schema's shape, or an error that names the field and quotes nothing. */
export function shaped<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new Error(`unexpected shape of ${result.error.issues[0]?.path.join(".") || "the record"}`);
}

const CANONICAL = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;
const YEAR_10000 = Date.UTC(10_000, 0);

/** From a date in text or milliseconds since 1970. */
export function instantOf(time: unknown): Instant | undefined {
  if (typeof time !== "string" && typeof time !== "number") return undefined;
  const milliseconds = new Date(time).getTime();
  if (!(milliseconds >= 0 && milliseconds < YEAR_10000)) return undefined;
  return typeof time === "string" && CANONICAL.test(time) ? time : new Date(milliseconds).toISOString();
}

const blocks = z.array(maybe(z.object({ text })));

/** The text of content that is a string or a list of blocks. */
export function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  return (blocks.safeParse(content).data ?? []).flatMap((block) => block?.text ?? []).join("\n");
}
