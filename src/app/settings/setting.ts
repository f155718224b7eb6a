import * as z from "zod";
import type { Environment } from "../environment.ts";

export interface Setting<T> {
  about: string;
  /** Accepts the stored JSON value and the text of a variable or an argument alike. */
  schema: z.ZodType<T>;
  fallback: T;
  /** What may be printed of a value that holds a secret. */
  shown?(value: T): T;
  /** What `config set` stores for a value, where that depends on the folder in which it was typed. */
  anchor?(value: T, environment: Environment): T;
}

export const setting = <T>(definition: Setting<T>) => definition;

function fromJsonText(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return null;
  }
}

/** A list, also when typed as JSON or with commas. */
export const listOf = <T>(item: z.ZodType<T, string>) =>
  z.preprocess((raw) => {
    const value = fromJsonText(raw);
    return typeof value === "string" ? value.split(",").flatMap((part) => part.trim() || []) : value;
  }, z.array(item));

/** An object or a list, also when typed as JSON. */
export const structured = <T>(schema: z.ZodType<T>) => z.preprocess(fromJsonText, schema);

/** One of these words, in any letter case. */
export const choice = <const T extends string>(words: readonly T[]) =>
  z.string().trim().toLowerCase().pipe(z.enum(words));
