import { expect, test } from "vitest";
import { ScriptedReader } from "../../../src/adapters/readers/scripted-reader.ts";
import { harness } from "../../../src/app/container/harness.ts";
import { indexed, talk, timed } from "../../support/events.ts";

const numbered = (count) => Array.from({ length: count }, (_, index) => `turn ${index}`);

async function having(texts, options) {
  const oko = harness(options);
  await indexed(oko, "s", talk(...texts));
  const meant = async () => (await oko.catalogue.meanings()).map(({ text, meaning }) => `${meaning.model}: ${text}`);
  return { ...oko, meant };
}

/** Each batch takes three seconds, and `before` runs first. */
function slowed(oko, before = async () => {}) {
  const read = oko.reader.read.bind(oko.reader);
  oko.reader.read = async (messages) => {
    await before();
    oko.clock.advance(3000);
    return read(messages);
  };
}

test("a read gives each turn its meaning once, also where the reader fails", async () => {
  const oko = await having(["one", "two"]);
  oko.reader.teach("one", new Error("no"));
  await oko.readings.read();
  expect(await oko.meant()).toEqual(["scripted: one", "scripted: two"]);
  expect(oko.meanings.seen).toEqual(["two", "one"]);
});

test("after an upgrade, turns get the new model's meanings and keep their readings and moments", async () => {
  const oko = await having(["you broke it", "thanks"]);
  oko.reader.teach("you broke it", { frustrated: true });
  await oko.readings.read();
  await oko.moments.cause({ ids: [(await oko.moments.list()).moments[0].id], cause: "It guessed" });
  const before = await oko.catalogue.exchanges("s");

  oko.reader.model = oko.meanings.name = "newer";
  oko.reader.teach("you broke it", { frustrated: false });
  expect(await oko.readings.read()).toMatchObject({ read: 0, finished: true });
  expect(await oko.meant()).toEqual(["newer: you broke it", "newer: thanks"]);
  expect(await oko.catalogue.exchanges("s")).toEqual(before);
  expect((await oko.moments.list()).moments).toMatchObject([{ cause: "It guessed", markers: ["model:scripted:0.90"] }]);
});

test("turns that are too many to send unasked still get their meanings", async () => {
  const reader = new ScriptedReader();
  reader.profile = async () => ({ model: "distant", destination: "far away", batchSize: 2 });
  const oko = await having(numbered(101), { shared: { reader } });
  await oko.overview.report();
  expect(reader.seen).toEqual([]);
  expect(await oko.meant()).toHaveLength(101);
});

test("a read with a time limit stores the newest turns and their moments, and the next one finishes", async () => {
  const oko = await having(numbered(8));
  oko.reader.teach("turn 5", { frustrated: true });
  slowed(oko);
  expect(await oko.readings.read({ seconds: 5 })).toMatchObject({ read: 4, frustration_moments: 1, finished: false });
  expect(await oko.meant()).toEqual([4, 5, 6, 7].map((turn) => `scripted: turn ${turn}`));
  expect(await oko.readings.read()).toMatchObject({ read: 4, unread: 0, finished: true });
});

test("moments are recorded while older turns are still being read", async () => {
  const oko = await having(numbered(8));
  for (const text of ["turn 7", "turn 0"]) oko.reader.teach(text, { frustrated: true });
  const recorded = [];
  slowed(oko, async () => recorded.push((await oko.moments.list()).moments.length));
  expect(await oko.readings.read()).toMatchObject({ frustration_moments: 2 });
  expect(recorded).toEqual([0, 0, 1, 1]);
});

test("forgetting a session erases its meanings", async () => {
  const oko = await having(["one"]);
  await oko.readings.read();
  await oko.sessions.forget({ id: "s" });
  expect(await oko.meant()).toEqual([]);
});

test("a limit counts readings and meanings together", async () => {
  const oko = await having(["one", "two", "three"]);
  await oko.readings.read({ limit: 1 });
  expect(await oko.meant()).toEqual(["scripted: three"]);
});

/** Three sessions of a day each, whose files pass for so large that only one is indexed before the first look. */
function withLargeHistory(options) {
  const oko = harness(options);
  for (const day of [2, 3, 1]) {
    const events = timed(talk(`you broke it on day ${day}`), `2026-06-0${day}T10:00:00Z`);
    oko.transcripts.write(`/logs/${day}`, { id: `day-${day}`, project: "/home/user/shop" }, events);
  }
  const survey = oko.transcripts.survey.bind(oko.transcripts);
  oko.transcripts.survey = async () => {
    const found = await survey();
    return { ...found, files: found.files.map((file) => ({ ...file, bytes: 100e6 })) };
  };
  return oko;
}

test("a large history shows the moments of its newest transcripts before the rest is indexed", async () => {
  const oko = withLargeHistory();
  for (const day of [1, 2, 3]) oko.reader.teach(`you broke it on day ${day}`, { frustrated: true });
  const looks = [];
  const { sync, moments } = await oko.overview.report({}, { firstLook: (look) => looks.push(look.moments) });
  expect(looks).toMatchObject([[{ session_id: "day-3" }]]);
  expect(sync.sessions).toBe(3);
  expect(moments).toHaveLength(3);
});

test("a reader elsewhere gets no turn until the whole history is indexed", async () => {
  const reader = new ScriptedReader();
  reader.profile = async () => ({ model: "distant", destination: "far away", batchSize: 2 });
  const sent = [];
  await withLargeHistory({ shared: { reader } }).overview.report({}, { sending: ({ count }) => sent.push(count) });
  expect(sent).toEqual([3]);
});
