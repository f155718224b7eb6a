import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { claudeSession, recordedSessions, talk } from "../support/claude.ts";
import { installed } from "../support/oko.ts";
import { freePort, hasPostgres, PASSWORD, postgresServer } from "../support/postgres.ts";

const emptyDatabase = postgresServer();

const everything = (oko) =>
  Promise.all(
    ["sessions list", "frustration list", "defects list", "export turns", "routines list"].map((line) =>
      oko.json(...line.split(" ")),
    ),
  );

describe.runIf(hasPostgres)("a shared store", () => {
  it("loses and duplicates nothing when two hosts sync at once", async () => {
    const OKO_STORE = await emptyDatabase();
    const hosts = ["desk", "laptop"].map((OKO_HOST) => installed({ OKO_STORE, OKO_HOST }));
    for (const [index, oko] of hosts.entries()) {
      recordedSessions(oko);
      for (let count = 0; count < 70; count++)
        claudeSession(oko, `s${index}-${count}`, talk("fix it now", "fix it now"));
    }
    await Promise.all(hosts.map((oko) => oko.json("index", "sync")));

    const { sessions } = await hosts[0].json("sessions", "list");
    expect(sessions.map(({ moments }) => moments)).toEqual(Array(142).fill(1));
    expect(sessions.find(({ session_id }) => session_id === "s1-0").host).toBe("laptop");
    expect(existsSync(join(hosts[0].data, "catalogue.db"))).toBe(false);
  });

  it("fires a routine only on its own host", async () => {
    const OKO_STORE = await emptyDatabase();
    const [desk, laptop] = ["desk", "laptop"].map((OKO_HOST) => installed({ OKO_STORE, OKO_HOST }));
    await desk.json("hosts", "register", "desk");
    await laptop.json("hosts", "register", "laptop");
    const create = "routines create --name intake --action index --tz UTC --host desk --enabled --cron";
    const { id } = await desk.json(...create.split(" "), "* * * * *");
    await laptop.refusal("routines", "run", id);
    expect(await desk.json("routines", "run", id)).toMatchObject({ state: "succeeded" });
    expect((await laptop.json("routines", "list")).routines).toMatchObject([{ id, fireCount: 1 }]);
  });

  it("is copied into and out of, whole", async () => {
    const url = await emptyDatabase();
    const [first, shared, second] = [installed(), installed({ OKO_STORE: url }), installed()];
    recordedSessions(first);
    const { moments } = await first.json();
    await first.json("frustration", "cause", moments[0].id, "--cause", "weakened a test");
    await first.json("defects", "record", "--product", "p", "--title", "t", "--observed", "o");
    await first.json("hosts", "register", "desk");
    await first.json(..."routines create --name intake --action index --host desk --cron".split(" "), "0 8 * * *");

    expect(await first.json("store", "copy", "--to", url)).toMatchObject({ sessions: 2, defects: { added: 1 } });
    expect(await first.json("store", "copy", "--to", url)).toMatchObject({ moments: { added: 0, changed: 0 } });
    await second.json("store", "copy", "--from", url);
    const original = await everything(first);
    expect(await everything(shared)).toEqual(original);
    expect(await everything(second)).toEqual(original);
  });
});

describe("a store that does not answer", () => {
  async function silentPort() {
    const server = createServer((socket) => socket.resume().on("error", () => {})).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    return server.address().port;
  }

  it.each([freePort, silentPort])("is refused without its password: %o", async (port) => {
    const oko = installed({
      OKO_STORE: `postgres://oko:${PASSWORD}@127.0.0.1:${await port()}/oko?password=${PASSWORD}`,
    });
    const [refusal, settings] = await Promise.all([oko.refusal("frustration", "list"), oko.json("config", "list")]);
    expect(refusal).toMatchObject({ code: "store-unreachable", message: expect.stringContaining("127.0.0.1") });
    expect(JSON.stringify([refusal, settings])).not.toContain(PASSWORD);
  });

  it("does not print a password that breaks the address", async () => {
    const refusal = await installed({ OKO_STORE: `postgres://localhost:1/${PASSWORD}@127.0.0.1/oko` }).refusal(
      "sessions",
      "list",
    );
    expect(refusal.code).toBe("bad-setting");
    expect(refusal.message).not.toContain(PASSWORD);
  });
});
