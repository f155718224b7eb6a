import { Refusal } from "../ports/refusal.ts";

export interface Noun {
  name: string;
  /** The command that lists them. */
  list: string;
}

/** Enough of an id to type. */
export const shortId = (id: string) => id.slice(0, 8);

/** The record with this id, or the only one whose id starts so. */
export function byId<T>(records: readonly T[], idOf: (record: T) => string, typed: string, noun: Noun): T {
  const exact = records.find((record) => idOf(record) === typed);
  if (exact) return exact;

  const prefix = typed.trim().toLowerCase();
  const matches = prefix ? records.filter((record) => idOf(record).toLowerCase().startsWith(prefix)) : [];
  const [only, another] = matches;
  if (only === undefined) {
    throw new Refusal(
      `unknown-${noun.name.split(" ").at(-1)}`,
      `No ${noun.name} has the id "${typed}". See them with: ${noun.list}`,
    );
  }
  if (another === undefined) return only;
  const examples = matches.slice(0, 3).map(idOf).join(", ");
  throw new Refusal(
    "ambiguous-id",
    `"${typed}" starts ${matches.length} ${noun.name} ids (${examples}). Type more of it.`,
  );
}
