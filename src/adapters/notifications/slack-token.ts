import { readFile } from "node:fs/promises";

export interface Credential {
  token?: string;
  tokenFile?: string;
}

/** The token, or an error that says what is wrong with it and never shows it. */
export async function slackToken({ token, tokenFile = "" }: Credential): Promise<string> {
  const text = (token || (await contentsOf(tokenFile))).trim();
  if (/^[!-~]{1,1000}$/.test(text)) return text;
  const place = token ? "OKO_SLACK_TOKEN" : `the Slack token file ${tokenFile}`;
  throw new Error(`${place} ${text ? "must hold the token and nothing else" : "is empty"}`);
}

async function contentsOf(path: string): Promise<string> {
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`the Slack token file ${path} is unreadable (${code})`);
  });
  // Windows PowerShell's `>` writes UTF-16.
  return bytes.toString(bytes[0] === 0xff ? "utf16le" : "utf8");
}
