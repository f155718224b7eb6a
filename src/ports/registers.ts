import type * as z from "zod";
import { Refusal } from "./refusal.ts";

/** A kind of stored JSON document. */
export interface RegisterShape<T> {
  name: string;
  /** The newest format that this release understands. */
  version: number;
  /** Loose at every level, so that unknown fields survive a rewrite. */
  schema: z.ZodType<T>;
  empty: T;
}

/** Returning the document that was given, itself, writes nothing. */
export type Change<T, R> = (current: T) => readonly [next: T, result: R] | Promise<readonly [next: T, result: R]>;

export interface Registers {
  read<T>(shape: RegisterShape<T>): Promise<T>;
  /** No other writer of this register, in any process, runs until the change has been stored or has thrown. */
  update<T, R>(shape: RegisterShape<T>, change: Change<T, R>): Promise<R>;
  /** Differs after every write. */
  stamp(shape: RegisterShape<unknown>): Promise<string>;
}

/** The stored document in its shape, or a refusal that names `place`. */
export function checked<T>(shape: RegisterShape<T>, stored: unknown, place: string): T {
  const version = (stored as { version?: unknown } | null)?.version;
  if (typeof version === "number" && version > shape.version) throw newerFormat(place, version, shape.version);
  const result = shape.schema.safeParse(stored);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  throw unreadableStore(place, `${issue?.path.join(".") || "the document"}: ${issue?.message}`);
}

export function newerFormat(place: string, found: number, known: number): Refusal {
  const message = `${place} has format ${found}, and this Oko knows formats up to ${known}. It was left as it is. Upgrade Oko.`;
  return new Refusal("store-newer", message);
}

export function unreadableStore(place: string, cause: string): Refusal {
  const message = `Cannot read ${place} (${cause}). It was left as it is. Repair it, restore a copy, or move it aside.`;
  return new Refusal("store-unreadable", message);
}
