import { Hono } from "hono";
import { Defects } from "../../../../domain/defects/defects.ts";
import { Moments } from "../../../../domain/moments/moments.ts";
import { Activity } from "../../../../domain/readings/activity.ts";
import type { Filter } from "../../../../domain/sessions/filter.ts";
import { earlierFirst } from "../../../../domain/time.ts";
import type { Services } from "../../../container/container.ts";
import { READER } from "../../../container/ports/reader.ts";
import type { ActivityWithFixes, Fix } from "../../replies.ts";
import { filterIn } from "../input.ts";

export const activityApi = (services: Services) =>
  new Hono()
    .get("/reader", async (c) => c.json(await (await services.get(READER)).profile()))
    .get("/", async (c) => {
      const filter = await filterIn(c, services);
      const report = await (await services.get(Activity)).report(filter);
      return c.json({ ...report, fixes: await fixesIn(services, filter) } satisfies ActivityWithFixes);
    });

/** Oldest first, and each revision once. */
async function fixesIn(services: Services, { project, agent }: Filter): Promise<Fix[]> {
  const { moments } = await (await services.get(Moments)).list({ project, agent });
  const defects = await (await services.get(Defects)).list({ project, agent });
  const fixes = [
    ...defects.map((each) => [each.repaired_at, each.repaired_in, each.title]),
    ...moments.map((each) => [each.answered_at, each.answered_in, each.answer_detail ?? each.cause]),
  ].flatMap(([at, revision, what = ""]) => (at && revision ? [{ at, revision, what }] : []));
  return [...new Map(fixes.map((fix) => [fix.revision, fix])).values()].sort((a, b) => earlierFirst(a.at, b.at));
}
