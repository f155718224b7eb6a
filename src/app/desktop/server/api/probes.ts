import { Hono } from "hono";
import * as z from "zod";
import { Probes } from "../../../../domain/probes/probes.ts";
import type { Services } from "../../../container/container.ts";
import { bodyOf } from "../input.ts";

export const probesApi = (services: Services) =>
  new Hono()
    .get("/", async (c) => c.json({ probes: await (await services.get(Probes)).list() }))
    .post("/run", async (c) => {
      const options = await bodyOf(c, { write: z.boolean().optional() });
      return c.json(await (await services.get(Probes)).run(options));
    });
