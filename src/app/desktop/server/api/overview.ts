import { Hono } from "hono";
import { summarise } from "../../../../domain/moments/moments.ts";
import { MOMENTS } from "../../../../domain/moments/register.ts";
import type { Services } from "../../../container/container.ts";
import { CATALOGUE, REGISTERS } from "../../../container/ports/storage.ts";
import type { Overview } from "../../replies.ts";

/** What every screen shows: the sidebar's count and the filters' choices. */
export const overviewApi = (services: Services, demo: boolean) =>
  new Hono().get("/", async (c) => {
    const { moments } = await (await services.get(REGISTERS)).read(MOMENTS);
    const sessions = await (await services.get(CATALOGUE)).sessions();
    const distinct = (field: "project" | "agent") => [...new Set(sessions.flatMap((each) => each[field] ?? []))].sort();
    return c.json({
      demo,
      summary: summarise(moments),
      sessions: sessions.length,
      projects: distinct("project"),
      agents: distinct("agent"),
    } satisfies Overview);
  });
