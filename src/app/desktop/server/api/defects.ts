import { Hono } from "hono";
import * as z from "zod";
import { STATUSES } from "../../../../domain/defects/defect.ts";
import { Defects } from "../../../../domain/defects/defects.ts";
import type { Services } from "../../../container/container.ts";
import { bodyOf, filterIn, optional, queryOf } from "../input.ts";

const REPORT = { product: z.string(), title: z.string(), observed: z.string(), plan: optional, owner: optional };

export function defectsApi(services: Services) {
  const defects = () => services.get(Defects);

  return new Hono()
    .get("/", async (c) => {
      const query = queryOf(c, { status: z.enum(STATUSES).optional(), product: optional });
      return c.json({ defects: await (await defects()).list({ ...query, ...(await filterIn(c, services)) }) });
    })
    .get("/:id", async (c) => c.json(await (await defects()).show(c.req.param("id"))))
    .post("/", async (c) => c.json(await (await defects()).record(await bodyOf(c, REPORT)), 201))
    .post("/:id/note", async (c) => {
      const { text } = await bodyOf(c, { text: z.string() });
      return c.json(await (await defects()).note(c.req.param("id"), text));
    })
    .post("/:id/repair", async (c) => {
      const { revision } = await bodyOf(c, { revision: z.string() });
      return c.json(await (await defects()).repair(c.req.param("id"), revision));
    })
    .post("/:id/close", async (c) => c.json(await (await defects()).close(c.req.param("id"))))
    .post("/:id/reopen", async (c) => {
      const { reason } = await bodyOf(c, { reason: optional });
      return c.json(await (await defects()).reopen(c.req.param("id"), reason));
    });
}
