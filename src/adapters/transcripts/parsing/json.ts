export const MAX_NESTING = 10_000;

const BACKSLASH = 0x5c;

/** JSON.parse, except that nesting past the limit is refused before it can fill the memory. */
export function parseJson(text: string): unknown {
  if (text.length > 2 * MAX_NESTING && nestsTooDeep(text)) throw new Error(`nested deeper than ${MAX_NESTING} levels`);
  try {
    return JSON.parse(text);
  } catch {
    // The engine's message would quote the text.
    throw new Error("not valid JSON");
  }
}

/** For JSON kept inside a string, which a model may have written badly. */
export function parseEmbedded(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

function nestsTooDeep(text: string): boolean {
  if (countUpTo(text, "{", MAX_NESTING) + countUpTo(text, "[", MAX_NESTING) < MAX_NESTING) return false;
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') index = closingQuote(text, index);
    else if (character === "}" || character === "]") depth--;
    else if ((character === "{" || character === "[") && ++depth > MAX_NESTING) return true;
  }
  return false;
}

function countUpTo(text: string, character: string, most: number): number {
  let count = 0;
  for (let at = text.indexOf(character); at !== -1 && count < most; at = text.indexOf(character, at + 1)) count++;
  return count;
}

function closingQuote(text: string, opening: number): number {
  for (let quote = text.indexOf('"', opening + 1); quote !== -1; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(quote - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return quote;
  }
  return text.length;
}

/** The objects on the first whole lines of a sample. */
export function firstRecords(head: string): Record<string, unknown>[] {
  const records = head.split("\n", 20).map((line) => parseEmbedded(line.trim()));
  return records.filter((record): record is Record<string, unknown> => typeof record === "object" && record !== null);
}
