import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { causeOf, Refusal } from "../../../ports/refusal.ts";
import { desktopApp, type Launch } from "./app.ts";
import { LOOPBACK } from "./guards.ts";

/** Port 0 is any free one. `stopped` resolves after the launch's signal. */
export async function serve(launch: Launch, port: number): Promise<{ url: string; stopped: Promise<unknown> }> {
  const token = randomBytes(24).toString("hex");
  const listener = getRequestListener(desktopApp(launch, token).fetch);
  const server = createServer(listener).listen({ host: LOOPBACK, port, signal: launch.signal });

  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    const way = "Choose another with --port, or leave --port out to take a free one.";
    if (error.code === "EADDRINUSE") throw new Refusal("port-in-use", `Port ${port} is in use. ${way}`);
    throw new Refusal("port-unavailable", `Cannot listen on port ${port} (${causeOf(error)}). ${way}`);
  });
  launch.signal.addEventListener("abort", () => server.closeAllConnections());

  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`;
  return { url, stopped: once(server, "close") };
}
