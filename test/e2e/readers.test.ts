import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { claudeSession, talk } from "../support/claude.ts";
import { modelServer } from "../support/language-models.ts";
import { installed } from "../support/oko.ts";
import { jsonLines } from "../support/transcripts.ts";

const tasks = (amount) => Array.from({ length: amount }, (_, index) => `write page ${index}`);

async function reading(texts, script, reader = "openai") {
  const server = await modelServer(script);
  const oko = installed({ ...server.env(reader), OKO_READER_KEY: "the-own-key" });
  claudeSession(oko, "s1", talk(...texts));
  await oko.json("index", "sync");
  return { oko, server };
}

test("tasks read says how many turns go where, masks them, and records the moment verbatim", async () => {
  const { oko, server } = await reading(["add a cart", "useless! TOKEN=opensesame"]);
  expect(await oko.json("tasks", "read", "--dry-run")).toEqual({
    model: "m",
    destination: `${server.url}/v1`,
    turns: 2,
  });
  expect(server.requests).toEqual([]);
  expect((await oko.run("tasks", "read")).stderr).toContain(`Sending 2 turns to ${server.url}/v1`);
  expect(server.requests[0].material).not.toContain("opensesame");
  expect(oko.stored("frustration.json").moments).toMatchObject([
    { quote: "useless! TOKEN=opensesame", markers: ["model:m:0.90"] },
  ]);
});

test("the built program loads Anthropic's library too", async () => {
  const { oko } = await reading(["add a cart"], undefined, "anthropic");
  expect(await oko.json("tasks", "read")).toMatchObject({ read: 1, failed: 0 });
});

test("a bare oko sends nothing when much is unread, and the rest once little is", async () => {
  const { oko, server } = await reading(tasks(101));
  expect(await oko.run()).toMatchObject({ code: 0, stderr: expect.stringContaining("101 turns are unread") });
  expect(server.requests).toEqual([]);
  await oko.json("tasks", "read", "--limit", "1");
  expect((await oko.json()).activity.unread).toBe(0);
});

test("a reader that keeps failing is stopped, its turns stay unread, and no output holds the key", async () => {
  const body = { error: { message: "the-own-key is over its quota" } };
  const { oko } = await reading(tasks(40), () => ({ status: 429, headers: { "retry-after-ms": "1" }, body }));
  const refusal = await oko.refusal("tasks", "read");
  const others = [await oko.run("tasks", "read", "--limit", "1"), await oko.run("reader", "check"), await oko.run()];
  expect([refusal.code, ...others.map(({ code }) => code)]).toEqual(["reader-failing", 1, 1, 0]);
  expect((await oko.json("activity")).unread).toBe(40);
  expect(JSON.stringify([refusal, others, await oko.run("config", "list")])).not.toContain("the-own-key");
});

test("evaluate scores the configured reader, and warns only of rows that the bundled one trained on", async () => {
  const { oko, server } = await reading([]);
  const [id] = readFileSync("model/labels/trained-on.txt", "utf8").split("\n");
  const file = oko.write(
    "labels.jsonl",
    jsonLines([
      { id, text: "useless", level: 2 },
      { text: "add a cart", level: 0 },
    ]),
  );
  const report = await oko.json("reader", "evaluate", file);
  expect([report.frustration.f1, report.warning, server.requests.length]).toEqual([1, undefined, 1]);

  const bundled = installed();
  expect((await bundled.json("reader", "evaluate", file)).warning).toContain("trained on 1 of these");
  expect(
    (await bundled.run("reader", "evaluate", oko.write("own.jsonl", '{"text":"hi","level":0}'))).stdout,
  ).not.toContain("trained");
  expect(await bundled.refusal("reader", "evaluate", "missing.jsonl")).toMatchObject({ code: "unreadable" });
});
