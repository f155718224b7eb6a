import { describe, expect, it } from "vitest";
import { harness } from "../../../src/app/container/harness.ts";
import { command, indexed, prose, talk, timed, turn } from "../../support/events.ts";

const sync = async (oko) => oko.index.sync();
const turnsOf = async (oko, id = "s1") => (await oko.parts.sessions.show(id)).turns;
const textsOf = async (oko, id) => (await turnsOf(oko, id)).map(({ text }) => text);
const momentsOf = async (oko) => (await oko.moments.list()).moments;
const said = (...texts) => texts.flatMap((text) => [turn(text, { id: text }), prose()]);

describe("a sync", () => {
  it("counts only what is new", async () => {
    const oko = harness();
    expect(await indexed(oko, "s1", talk("fix it", "fix it"))).toMatchObject({ sessions: 1, frustration_moments: 1 });
    expect(await sync(oko)).toMatchObject({ sessions: 0, frustration_moments: 0 });
  });

  it("lists an unreadable transcript, goes on, and tries it again", async () => {
    const oko = harness();
    oko.transcripts.write("/logs/bad.jsonl", { id: "bad" }, talk("hello"));
    oko.transcripts.fail("/logs/bad.jsonl", "permission denied");
    const unreadable = [{ session_id: "bad", path: "/logs/bad.jsonl", cause: "permission denied" }];
    expect(await indexed(oko, "s1", talk("hi"))).toMatchObject({ sessions: 1, frustration_unreadable: unreadable });
    oko.transcripts.fail("/logs/bad.jsonl", undefined);
    expect(await sync(oko)).toMatchObject({ sessions: 1, frustration_unreadable: [] });
  });

  it("records the moments next time when the register could not be written", async () => {
    const oko = harness();
    oko.registers.documents.set("frustration", "[]");
    await expect(indexed(oko, "s1", talk("fix it", "fix it"))).rejects.toMatchObject({ code: "store-unreadable" });
    oko.registers.documents.clear();
    expect(await sync(oko)).toMatchObject({ frustration_moments: 1 });
    expect(await textsOf(oko)).toEqual(["fix it", "fix it"]);
  });

  it("that looked for an unknown session and was cut short is finished by the next look", async () => {
    const oko = harness();
    const arrives = (id) => oko.transcripts.write(`/logs/${id}`, { id }, talk(`fix ${id}`, `fix ${id}`));
    const scanned = async () => {
      await oko.index.scan({ target: "s1" });
      return (await momentsOf(oko)).map(({ session_id }) => session_id).sort();
    };
    arrives("s1");
    oko.registers.documents.set("frustration", "[]");
    await expect(scanned()).rejects.toMatchObject({ code: "store-unreadable" });
    oko.registers.documents.delete("frustration");
    arrives("s2");
    expect(await scanned()).toEqual(["s1", "s2"]);
    expect(await oko.parts.lastSync.at()).toBeDefined();
    expect(await oko.parts.lastSync.isOwed()).toBe(false);
  });

  it("keeps turns and readings when the transcript is cut, rewritten with new ids, or deleted", async () => {
    const oko = harness();
    await indexed(oko, "s1", said("one", "two", "three"));
    await oko.readings.read();
    await indexed(oko, "s1", talk("zero", "one", "three", "four"));
    oko.transcripts.delete("/logs/s1");
    await sync(oko);
    const turns = (await turnsOf(oko)).map(({ text, reading }) => `${text}${reading ? " read" : ""}`);
    expect(turns).toEqual(["zero", "one read", "two read", "three read", "four"]);
  });

  it("drops what an older parser took for a turn", async () => {
    const oko = harness();
    await indexed(oko, "s1", said("<injected>", "one"));
    oko.transcripts.parser++;
    await indexed(oko, "s1", said("one"));
    expect(await turnsOf(oko)).toMatchObject([{ ordinal: 1, text: "one" }]);
  });

  it("keeps a bounded digest of the agent's side", async () => {
    const oko = harness();
    const noise = Array.from({ length: 500 }, (_, index) => command(`make ${index}`, "failed", "x".repeat(5000)));
    await indexed(oko, "s1", [turn("build"), ...noise, prose("Done.")]);
    const [{ agent }] = await turnsOf(oko);
    expect(agent.steps.length + agent.omitted).toBe(501);
    expect(agent.steps.at(-1)).toEqual({ type: "said", text: "Done." });
    expect(JSON.stringify(agent).length).toBeLessThan(40_000);
  });

  it("counts a program's prompts only once there are several", async () => {
    const oko = harness();
    await indexed(oko, "s1", [turn("one", { tentative: true }), prose()]);
    expect(await textsOf(oko)).toEqual([]);
    oko.transcripts.append("/logs/s1", [turn("two", { tentative: true })]);
    await sync(oko);
    expect(await textsOf(oko)).toEqual(["one", "two"]);
  });

  it("stores no word of an excluded project, and reads it once it is not excluded", async () => {
    const oko = harness({ settings: { exclude: ["/home/user/secret"] } });
    await indexed(oko, "s1", talk("hush"), { project: "/home/user/secret/app" });
    await indexed(oko, "s2", talk("hello"), { project: "/home/user/secretary" });
    expect((await oko.catalogue.sessions()).map(({ session_id }) => session_id)).toEqual(["s2"]);
    expect((await oko.catalogue.resumption("desk", "/logs/s1")).state).toBeNull();

    const later = harness({ shared: { catalogue: oko.catalogue, transcripts: oko.transcripts } });
    await sync(later);
    expect(await textsOf(later)).toEqual(["hush"]);
  });
});

describe("a session that exists twice", () => {
  const SHARED = [turn("fix it", { id: "a" }), prose(), turn("FIX IT", { id: "b" }), prose()];
  const FILES = { parent: SHARED, fork: [...SHARED, ...said("try another way")] };

  it.each([
    ["parent", "fork"],
    ["fork", "parent"],
  ])("counts in the parent when the %s is indexed first", async (...order) => {
    const oko = harness();
    for (const id of order) await indexed(oko, id, FILES[id]);
    expect([await textsOf(oko, "parent"), await textsOf(oko, "fork")]).toEqual([
      ["fix it", "FIX IT"],
      ["try another way"],
    ]);
    expect(await momentsOf(oko)).toMatchObject([{ session_id: "parent" }]);
  });

  it("keeps the one moment that somebody explained in the fork", async () => {
    const oko = harness();
    await indexed(oko, "fork", FILES.fork);
    await oko.parts.triage.cause([(await momentsOf(oko))[0].id], "ignored it");
    await indexed(oko, "parent", FILES.parent);
    expect(await momentsOf(oko)).toMatchObject([{ cause: "ignored it" }]);
  });

  it("does not bring a forgotten session back, itself or through a fork", async () => {
    const oko = harness();
    await indexed(oko, "parent", FILES.parent);
    await oko.parts.forgetting.forget("par");
    for (const id of ["parent", "fork"]) await indexed(oko, id, FILES[id]);
    expect((await oko.catalogue.sessions()).map(({ session_id }) => session_id)).toEqual(["fork"]);
    expect([await textsOf(oko, "fork"), await momentsOf(oko)]).toEqual([["try another way"], []]);
  });

  it.each([
    ["native", "export"],
    ["export", "native"],
  ])("follows the native file when the %s comes first", async (...order) => {
    const oko = harness();
    const files = { native: timed(said("one", "two")), export: talk("one", "noise", "two") };
    for (const name of order) {
      oko.transcripts.write(`/${name}`, { id: "s1", secondary: name === "export" }, files[name]);
      await sync(oko);
    }
    expect(await textsOf(oko)).toEqual(["one", "two"]);
  });

  it("joins a session that goes on in a second file", async () => {
    const oko = harness();
    oko.transcripts.write("/later", { id: "s1" }, timed([turn("fix it", { id: "b" })], "2026-06-02T10:00:00Z"));
    await indexed(oko, "s1", [turn("fix it", { id: "a" }), prose(), ...said("and this")]);
    expect(await textsOf(oko)).toEqual(["fix it", "and this", "fix it"]);
  });
});
