import { Hono } from "hono";
import type { Refusal } from "../../../../ports/refusal.ts";
import type { Services } from "../../../container/container.ts";
import { ENVIRONMENT } from "../../../container/environment.ts";
import type { Chore } from "../../replies.ts";
import { inOwnProcess } from "../own-process.ts";

const COMMANDS = { sync: ["index", "sync"], read: ["tasks", "read"] };

/** A chore outlasts the request that starts it, so any tab can follow it, and asking twice starts it once. */
export function choresApi(services: Services, signal: AbortSignal) {
  const api = new Hono();
  for (const [name, command] of Object.entries(COMMANDS)) {
    let chore: Chore<object> = { running: false };
    const run = async () => {
      chore = { running: true };
      chore = await inOwnProcess(command, await services.get(ENVIRONMENT), signal).then(
        (report) => ({ running: false, report }),
        ({ code, message }: Refusal) => ({ running: false, error: { code, message } }),
      );
    };
    api.get(`/${name}`, (c) => c.json(chore));
    api.post(`/${name}`, (c) => {
      if (!chore.running) void run();
      return c.json(chore, 202);
    });
  }
  return api;
}
