import { readFile } from "node:fs/promises";

/** The one token or key that a file holds. An error speaks of the file as `called`, and never shows what is in it. */
export async function secretIn(path: string, called: string): Promise<string> {
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`${called} is unreadable (${code})`);
  });
  // Windows PowerShell's `>` writes UTF-16.
  return checkedSecret(bytes.toString(bytes[0] === 0xff ? "utf16le" : "utf8"), called);
}

export function checkedSecret(text: string, place: string): string {
  const secret = text.trim();
  if (/^[!-~]{1,4000}$/.test(secret)) return secret;
  throw new Error(`${place} ${secret ? "must hold the secret and nothing else" : "is empty"}`);
}
