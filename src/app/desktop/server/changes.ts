import type { MiddlewareHandler } from "hono";
import { DEFECTS } from "../../../domain/defects/defect.ts";
import { fingerprint } from "../../../domain/fingerprint.ts";
import { DECISIONS } from "../../../domain/lessons/decisions.ts";
import { MOMENTS } from "../../../domain/moments/register.ts";
import { DECLARATIONS } from "../../../domain/probes/declaration.ts";
import { ROUTINES } from "../../../domain/routines/register.ts";
import type { Services } from "../../container/container.ts";
import { CLOCK } from "../../container/ports/clock.ts";
import { CATALOGUE, REGISTERS } from "../../container/ports/storage.ts";

const SHOWN = [MOMENTS, DEFECTS, DECISIONS, DECLARATIONS, ROUTINES];

/** Differs after any writer's change, and each minute for what hangs on the time or on a project's files. */
async function stampOf(services: Services): Promise<string> {
  const registers = await services.get(REGISTERS);
  const minute = (await (await services.get(CLOCK)).now()).slice(0, 16);
  const stamps = await Promise.all(SHOWN.map((shape) => registers.stamp(shape)));
  return `"${fingerprint(minute, await (await services.get(CATALOGUE)).stamp(), ...stamps)}"`;
}

/** The page asks again every second, so an answer that cannot have changed costs a few stamps and no reading. */
export const unlessUnchanged =
  (services: Services): MiddlewareHandler =>
  async (c, next) => {
    const stamp = await stampOf(services);
    c.header("ETag", stamp);
    return c.req.header("If-None-Match") === stamp ? c.body(null, 304) : next();
  };
