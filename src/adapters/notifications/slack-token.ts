import { checkedSecret, secretIn } from "../secret-file.ts";

export interface Credential {
  token?: string;
  tokenFile?: string;
}

/** The token, or an error that says what is wrong with it and never shows it. */
export async function slackToken({ token, tokenFile = "" }: Credential): Promise<string> {
  return token ? checkedSecret(token, "OKO_SLACK_TOKEN") : secretIn(tokenFile, `the Slack token file ${tokenFile}`);
}
