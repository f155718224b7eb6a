import { slackToken } from "../../adapters/notifications/slack-token.ts";
import type { Receipt } from "../../domain/delivery/delivery.ts";
import { Routines } from "../../domain/routines/routines.ts";
import type { Channel } from "../../ports/notifications.ts";
import { causeOf } from "../../ports/refusal.ts";
import type { Services } from "../container/container.ts";
import { ENVIRONMENT, SETTINGS } from "../container/environment.ts";
import { slackCredential } from "../container/ports/notifications.ts";
import { PROGRAMS } from "../container/ports/programs.ts";
import type { Check, Finding } from "./check.ts";

type Verdict = Omit<Finding, "name">;

const TIMEOUT_SECONDS = 10;
const TOKEN_FILE = "oko config set slack_token_file PATH";

async function desktop(services: Services): Promise<Verdict> {
  const { platform } = await services.get(ENVIRONMENT);
  if (platform === "darwin") return { status: "ok", detail: "through Notification Center, as Script Editor" };
  if (platform === "win32") return { status: "ok", detail: "through Windows toasts" };
  return (await services.get(PROGRAMS)).run(["notify-send", "--version"], TIMEOUT_SECONDS).then(
    () => ({ status: "ok", detail: "through notify-send" }),
    (error: unknown) => ({
      status: "off",
      detail: causeOf(error),
      fix: "Install libnotify (libnotify-bin on Debian).",
    }),
  );
}

async function slack(services: Services): Promise<Verdict> {
  const settings = await services.get(SETTINGS);
  const credential = slackCredential(settings, await services.get(ENVIRONMENT));
  if (!credential) return { status: "off", detail: "no token", fix: TOKEN_FILE };
  const detail = `to ${settings.slack_channel}, with the token in ${credential.tokenFile ?? "OKO_SLACK_TOKEN"}`;
  return slackToken(credential).then(
    () => ({ status: "ok", detail, fix: credential.token && `The service needs it in a file: ${TOKEN_FILE}` }),
    (error: unknown) => ({ status: "problem", detail: causeOf(error), fix: TOKEN_FILE }),
  );
}

/** Why each channel failed, the last time that there was something to deliver. */
async function lastFailures(services: Services): Promise<Receipt["notDelivered"]> {
  const receipts = (await (await services.get(Routines)).jobs()).map(
    ({ result }) => result.rules as Receipt | undefined,
  );
  return receipts.find((receipt) => receipt?.channels.length || receipt?.notDelivered.length)?.notDelivered ?? [];
}

/** It sends nothing. */
export const channelsCheck: Check = {
  area: "channels",
  async run(services) {
    const [{ channels }, failures] = [await services.get(SETTINGS), await lastFailures(services)];
    const check = async (name: Channel["name"], look: typeof slack): Promise<Finding> => {
      if (!channels.includes(name)) {
        return { name, status: "off", detail: "switched off", fix: `oko config set channels ${[...channels, name]}` };
      }
      const verdict = await look(services);
      const failure = verdict.status === "ok" && failures.find(({ channel }) => channel === name);
      return { name, ...verdict, ...(failure && { fix: `The last delivery failed: ${failure.cause}` }) };
    };
    return [await check("desktop", desktop), await check("slack", slack)];
  },
};
