import { Hono } from "hono";
import * as z from "zod";
import { Refusal } from "../../../../ports/refusal.ts";
import type { Oko } from "../../../use-cases/facade.ts";
import { checkedInput, type Input } from "../../../use-cases/shared/use-case.ts";
import { body, flag, type InputOf, query } from "../input.ts";
import type { Launch } from "../launch.ts";
import { forRequest } from "../own-process.ts";

type Choice = InputOf<Oko["rules"]["fileIn"]> & { text?: string };

const WORDING = { id: z.string(), text: z.string(), into: z.array(z.string()) };
type Wording = Input<typeof WORDING>;

export function lessonsApi(launch: Launch) {
  const { lessons, rules, fixes } = launch.oko;

  /** A request never gives a path: it picks one of two names in a project that has sessions on this machine. */
  const adoptionOf = async (choice: Choice) => ({ id: choice.id, text: choice.text, ...(await rules.fileIn(choice)) });

  /** Nor may it name a file that Oko has not offered for that lesson. */
  async function offered(wording: Wording): Promise<Wording> {
    const { id, text, into } = checkedInput(WORDING, wording);
    const { files } = await rules.files({ id });
    const other = into.find((file) => !files.includes(file));
    if (other !== undefined) throw new Refusal("not-a-rule-file", `${other} is not one of this lesson's rule files.`);
    if (into.length === 0) throw new Refusal("usage", "Choose a file for the rule.");
    return { id, text, into };
  }

  return new Hono()
    .get("/", query({}), async (c) => c.json(await lessons.list(c.req.valid("query"))))
    .get("/review", query({ quick: flag }), async (c) => {
      const input = c.req.valid("query");
      return c.json(await (input.quick ? lessons.review(input) : forRequest(launch, c, { name: "review", input })));
    })
    .get("/board", query({}), async (c) => c.json(await fixes.board(c.req.valid("query"))))
    .get("/broken", query({}), async (c) => {
      const { broken } = await forRequest(launch, c, { name: "broken", input: c.req.valid("query") });
      return c.json({ broken: broken.map((offer) => ({ ...offer, backtest: { ...offer.backtest, by_session: [] } })) });
    })
    .get("/last-board", async (c) => c.json(await fixes.lastBoard()))
    .get("/:id/files", async (c) => c.json(await rules.files(c.req.param())))
    .post("/rule/preview", body<Wording>(), async (c) => {
      const { into, ...rule } = await offered(c.req.valid("json"));
      return c.json({ edits: await Promise.all(into.map((file) => rules.preview({ ...rule, into: file }))) });
    })
    .post("/rule", body<Wording & { shown: Record<string, string>; answer?: boolean }>(), async (c) => {
      const { shown, answer, ...wording } = c.req.valid("json");
      const rule = await offered(wording);
      const diffs = Object.fromEntries(rule.into.map((file) => [file, shown?.[file] ?? ""]));
      return c.json(await fixes.adopt({ ...rule, answer, shown: diffs }));
    })
    .post("/merge", body<InputOf<typeof lessons.merge>>(), async (c) =>
      c.json(await lessons.merge(c.req.valid("json"))),
    )
    .post("/exclude", body<InputOf<typeof lessons.exclude>>(), async (c) =>
      c.json(await lessons.exclude(c.req.valid("json"))),
    )
    .post("/reset", body<{ id: string }>(), async (c) => c.json(await lessons.reset(c.req.valid("json"))))
    .post("/preview", body<Choice>(), async (c) => c.json(await rules.preview(await adoptionOf(c.req.valid("json")))))
    .post("/adopt", body<Choice & { diff?: string }>(), async (c) => {
      const { diff, ...choice } = c.req.valid("json");
      return c.json(await rules.adopt({ ...(await adoptionOf(choice)), shown: diff ?? "" }));
    })
    .post("/reject", body<{ id: string }>(), async (c) => c.json(await rules.reject(c.req.valid("json"))))
    .post("/retire", body<InputOf<typeof rules.retire>>(), async (c) =>
      c.json(await rules.retire(c.req.valid("json"))),
    );
}
