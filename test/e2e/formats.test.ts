import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { describe, expect, it } from "vitest";
import { installed } from "../support/oko.ts";
import { hasPostgres, postgresServer } from "../support/postgres.ts";

const FORMATS = "test/fixtures/formats";
const emptyDatabase = postgresServer();

// Each folder is what one release stored, and what it printed from that. A later release may print more, never less.
describe.each(readdirSync(FORMATS))("what format %s stored", (format) => {
  const fixture = (name) => readFileSync(join(FORMATS, format, name), "utf8");
  const install = (env) => {
    const oko = installed({ OKO_HOST: "desk", OKO_CHANNELS: "none", ...env });
    cpSync(join(FORMATS, format, "home"), oko.data, { recursive: true });
    return oko;
  };

  async function opensWhole(oko) {
    for (const [command, printed] of Object.entries(JSON.parse(fixture("printed.json")))) {
      expect(await oko.json(...command.split(" ")), command).toMatchObject(printed);
    }
    // It finds nothing new only if it knows what was noted, and has nothing to send only if it knows what was sent.
    expect((await oko.json("probes", "run", "--write")).probes).toMatchObject([{ occurrences: 1, new: 0 }]);
    expect((await oko.json("routines", "run", "lessons")).result.rules).toMatchObject({ delivered: [], pending: [] });
    expect(await oko.json("control", "pass")).toMatchObject({ read: { unread: 0 } });
  }

  it("opens from its files", () => opensWhole(install()));

  it.runIf(hasPostgres)("opens from PostgreSQL", async () => {
    const OKO_STORE = await emptyDatabase();
    const client = new pg.Client(OKO_STORE);
    await client.connect();
    await client.query(fixture("postgres.sql")).finally(() => client.end());
    await opensWhole(install({ OKO_STORE }));
  });
});
