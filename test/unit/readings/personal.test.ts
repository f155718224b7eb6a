import { expect, test } from "vitest";
import { harness } from "../../../src/app/container/harness.ts";
import { adjusted, EXAMPLES } from "../../../src/domain/readings/personal/examples.ts";
import { indexed, talk } from "../../support/events.ts";

const BANTER = ["damn, look at that", "well damn, there it is"];
const CHILLY = ["as previously mentioned", "per my last message"];

/** A reader that takes this operator's banter for anger, and misses their chill. Session `first` has one of each. */
async function misreading() {
  const oko = harness();
  oko.reader.threshold = 0.5;
  for (const text of BANTER) oko.reader.teach(text, { frustrated: true, confidence: 0.7 });
  for (const text of CHILLY) oko.reader.teach(text, { confidence: 0.3 });
  oko.meanings.teach(BANTER, { vector: [1, 0] });
  oko.meanings.teach(CHILLY, { vector: [0, 1] });
  await indexed(oko, "first", talk(BANTER[0], CHILLY[0]));
  await oko.readings.read();
  const [{ id }] = (await oko.moments.list()).moments;
  const momentsLater = async () => {
    await indexed(oko, "later", talk(BANTER[1], CHILLY[1]));
    await oko.readings.read();
    return (await oko.moments.list({ session: "later" })).moments.map(({ quote }) => quote);
  };
  return { oko, ids: [id], momentsLater };
}

const byHand = { session_id: "first", ordinal: 2, quote: CHILLY[0], at: "2026-06-01T10:00:00Z", markers: ["cold"] };

test("a dismissal and a moment recorded by hand each move the turns that resemble them", async () => {
  const { oko, ids, momentsLater } = await misreading();
  await oko.moments.dismiss({ ids, reason: "I was glad" });
  await oko.moments.record(byHand);
  expect((await oko.registers.read(EXAMPLES)).examples).toHaveLength(2);
  expect(await oko.readings.learned()).toMatchObject({ calm: 1, frustrated: 1 });
  expect(await momentsLater()).toEqual([CHILLY[1]]);
});

test("a moment that was recorded before its turn was read teaches as soon as it is", async () => {
  const oko = harness();
  oko.reader.teach(CHILLY[0], { confidence: 0.3 });
  await indexed(oko, "first", talk(BANTER[0], CHILLY[0]));
  await oko.moments.record(byHand);
  await oko.readings.read();
  expect((await oko.registers.read(EXAMPLES)).examples).toMatchObject([{ error: 0.7 }]);
});

test("a named cause confirms its moment", async () => {
  const { oko, ids } = await misreading();
  await oko.moments.cause({ ids, cause: "It broke the cart." });
  expect((await oko.registers.read(EXAMPLES)).examples).toMatchObject([{ error: 0.3 }]);
});

test.each([
  ["restoring the moment", (oko, ids) => oko.moments.restore({ ids })],
  ["a reset", (oko) => oko.readings.reset()],
  ["forgetting its session", (oko) => oko.sessions.forget({ id: "first" })],
])("%s takes a dismissal's example away", async (_, undo) => {
  const { oko, ids, momentsLater } = await misreading();
  await oko.moments.dismiss({ ids, reason: "I was glad" });
  await undo(oko, ids);
  expect((await oko.registers.read(EXAMPLES)).examples).toEqual([]);
  expect(await momentsLater()).toEqual([BANTER[1]]);
});

test("a reader that decides by more than a threshold is left alone", async () => {
  const { oko, ids, momentsLater } = await misreading();
  await oko.moments.dismiss({ ids, reason: "I was glad" });
  oko.reader.threshold = undefined;
  expect(await momentsLater()).toEqual([BANTER[1]]);
});

test("no number of dismissals hides plain anger", () => {
  expect(adjusted(0.99, [1], Array(100).fill({ error: -1, vector: [1] }))).toBeGreaterThan(0.8);
});
