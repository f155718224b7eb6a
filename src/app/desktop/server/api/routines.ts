import { Hono } from "hono";
import { findRoutine } from "../../../../domain/routines/routine.ts";
import { Routines } from "../../../../domain/routines/routines.ts";
import type { Services } from "../../../container/container.ts";
import { ENVIRONMENT } from "../../../container/environment.ts";
import { inOwnProcess } from "../own-process.ts";

export function routinesApi(services: Services, signal: AbortSignal) {
  const routines = () => services.get(Routines);

  return new Hono()
    .get("/", async (c) => c.json({ routines: await (await routines()).list() }))
    .get("/:id/jobs", async (c) => c.json({ jobs: await (await routines()).jobs({ routine: c.req.param("id") }) }))
    .post("/:id/enable", async (c) => c.json(await (await routines()).enable(c.req.param("id"))))
    .post("/:id/disable", async (c) => c.json(await (await routines()).disable(c.req.param("id"))))
    .post("/:id/run", async (c) => {
      const { id } = findRoutine(await (await routines()).list(), c.req.param("id"));
      const command = ["routines", "run", "--", id];
      return c.json(await inOwnProcess(command, await services.get(ENVIRONMENT), signal));
    });
}
