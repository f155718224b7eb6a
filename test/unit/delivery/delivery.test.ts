import { describe, expect, it } from "vitest";
import { TOKEN } from "../../support/channels.ts";
import { gate, hosted, lesson } from "../../support/routines.ts";

const ID = "cause:skipped-a-test";
const many = (amount) => Array.from({ length: amount }, (_, index) => lesson(`cause:c${index}`));

describe("a receipt", () => {
  it("names the lessons, their channels, and the evidence that could not be read", async () => {
    const oko = await hosted();
    const unreadable = [{ source: "defects", cause: "not valid JSON" }];
    oko.programs.install("digest", () => ({
      stdout: `\ufeff${JSON.stringify({ proposals: [lesson(ID)], unreadable })}`,
    }));
    expect((await oko.deliver()).result).toEqual({
      rules: { delivered: [ID], pending: [], channels: ["desktop", "slack"], notDelivered: [], unreadable },
    });
  });

  it("keeps a desktop success when Slack fails", async () => {
    const oko = await hosted();
    oko.slack.failure = "invalid_auth";
    const notDelivered = [{ channel: "slack", cause: "invalid_auth" }];
    expect(await oko.deliver(lesson(ID))).toMatchObject({
      state: "succeeded",
      result: { rules: { delivered: [ID], pending: [], channels: ["desktop"], notDelivered } },
    });
    await oko.deliver();
    expect(oko.desktop.sent).toHaveLength(1);
  });

  it("leaves pending what failed everywhere, until a later job delivers it", async () => {
    const oko = await hosted();
    [oko.desktop.failure, oko.slack.failure] = ["no display", "invalid_auth"];
    expect(await oko.deliver(lesson(ID))).toMatchObject({
      state: "failed",
      result: { rules: { delivered: [], pending: [ID], channels: [], notDelivered: { length: 2 } } },
    });
    expect(oko.history()).toEqual({});
    oko.slack.failure = undefined;
    expect((await oko.deliver()).result.rules).toMatchObject({ delivered: [ID], channels: ["slack"] });
  });

  it("repeats a digest program's complaint without the token that it inherited", async () => {
    const oko = await hosted();
    oko.programs.install("digest", () => ({ exitCode: 1, stderr: `no such file; sent ${TOKEN}` }));
    const { message } = (await oko.deliver()).error;
    expect([message.includes("no such file"), message.includes(TOKEN)]).toEqual([true, false]);
  });

  it("marks only the messages that Slack took before it failed", async () => {
    const oko = await hosted();
    oko.desktop.failure = "no display";
    const send = oko.slack.send.bind(oko.slack);
    oko.slack.send = (notice) => send(notice).then(() => (oko.slack.failure = "ratelimited"));
    const { delivered, pending } = (await oko.deliver(...many(25))).result.rules;
    expect([delivered.length, pending.length]).toEqual([20, 5]);
    expect(Object.keys(oko.history())).toEqual(delivered);
  });
});

describe("notices", () => {
  it("go out once when two machines deliver at once", async () => {
    const desk = await hosted();
    const { registers, slack, programs } = desk;
    const laptop = await hosted({ host: "laptop", shared: { registers, slack, programs } });
    await laptop.create({ name: "second" });
    const sending = gate(slack, "send");
    const first = desk.deliver(lesson(ID));
    await sending.reached;
    const second = laptop.routines.run("second");
    await new Promise(setImmediate);
    sending.open();
    expect((await Promise.all([first, second])).map(({ result }) => result.rules.delivered)).toEqual([[ID], []]);
    expect(slack.sent).toHaveLength(1);
  });

  it("are one pop-up and one message for twenty lessons", async () => {
    const oko = await hosted();
    await oko.deliver(...many(20));
    expect(oko.desktop.sent).toEqual([
      { title: "Oko: 20 new or changed lessons", body: expect.stringMatching(/and 17 more\nRun: oko rules digest$/) },
    ]);
    expect(oko.slack.sent).toHaveLength(1);
    expect(oko.slack.sent[0].body).toContain("Action: Rule against cause:c19\nInspect: oko frustration show m1");
  });

  it("mask a secret in a cause or a plan", async () => {
    const oko = await hosted();
    await oko.deliver(
      lesson(`cause:printed-${TOKEN}`, ["m1"], { explanation: `Printed ${TOKEN}`, action: `Revoke ${TOKEN}` }),
    );
    expect(oko.slack.sent[0].body).toContain("Revoke");
    expect(JSON.stringify([oko.desktop.sent, oko.slack.sent])).not.toContain(TOKEN);
  });

  it("announce a correction by count and command alone", async () => {
    const oko = await hosted();
    const sources = ["one", "two"].map((session) => ({ session, inspect: "oko sessions search pnpm" }));
    const words = { count: 2, explanation: "You said: use pnpm", action: "use pnpm", sources };
    await oko.deliver(lesson("correction:1a2b", [], words));
    for (const { sent } of [oko.desktop, oko.slack]) expect(sent[0].body).toMatch(/2 times.*oko rules digest/s);
    expect(JSON.stringify([oko.desktop.sent, oko.slack.sent, [...oko.registers.documents]])).not.toContain("pnpm");
  });
});
