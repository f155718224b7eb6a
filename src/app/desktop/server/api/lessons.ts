import { join } from "node:path";
import { type Context, Hono } from "hono";
import * as z from "zod";
import { Lessons } from "../../../../domain/lessons/lessons.ts";
import { Review } from "../../../../domain/lessons/review/review.ts";
import { Rules } from "../../../../domain/lessons/rules.ts";
import { Refusal } from "../../../../ports/refusal.ts";
import { withDiff } from "../../../cli/views/diff.ts";
import type { Services } from "../../../container/container.ts";
import { ENVIRONMENT } from "../../../container/environment.ts";
import { CATALOGUE } from "../../../container/ports/storage.ts";
import { RULE_FILES } from "../../replies.ts";
import { bodyOf, filterIn, optional } from "../input.ts";

const id = z.string();
const ADOPTION = { id, project: z.string(), file: z.enum(RULE_FILES), text: optional, diff: optional };

export function lessonsApi(services: Services) {
  const rules = () => services.get(Rules);

  /** A request never gives a path: it picks one of two names in a project that has sessions on this machine. */
  async function adoptionIn(c: Context) {
    const { project, file, ...body } = await bodyOf(c, ADOPTION);
    const known = await (await services.get(CATALOGUE)).projects((await services.get(ENVIRONMENT)).host);
    if (known.includes(project)) return { ...body, into: join(project, file) };
    const way = `To name a file yourself: oko rules adopt ${body.id} --into FILE`;
    throw new Refusal("unknown-project", `No session on this machine was in ${project}. ${way}`);
  }

  return new Hono()
    .get("/", async (c) => c.json(await (await services.get(Lessons)).all(await filterIn(c, services))))
    .get("/review", async (c) => c.json(await (await services.get(Review)).report(await filterIn(c, services))))
    .post("/preview", async (c) => {
      const request = await adoptionIn(c);
      return c.json(withDiff(await (await rules()).preview(request.id, request)));
    })
    .post("/adopt", async (c) => {
      const request = await adoptionIn(c);
      const adoption = await (await rules()).adopt(request.id, request, async (change) => {
        if (withDiff(change).diff === request.diff) return;
        throw new Refusal("diff-not-shown", "The change is not the one that was shown. Look at the diff again.");
      });
      return c.json(withDiff(adoption));
    })
    .post("/reject", async (c) => c.json(await (await rules()).reject((await bodyOf(c, { id })).id)))
    .post("/retire", async (c) => {
      const { edits, ...retired } = await (await rules()).retire((await bodyOf(c, { id })).id);
      return c.json({ ...retired, files: edits.map(withDiff) });
    });
}
