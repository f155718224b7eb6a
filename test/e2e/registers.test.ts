import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { describe, expect, it } from "vitest";
import { claudeSession, talk } from "../support/claude.ts";
import { installed } from "../support/oko.ts";

const record = (oko, ordinal) =>
  oko.json(
    "frustration",
    "record",
    ...`--session s1 --ordinal ${ordinal} --at 2026-03-01T10:00 --marker seen`.split(" "),
    "--quote",
    `stop ${ordinal}`,
  );

describe("the register", () => {
  it("loses nothing when 24 processes record at once", async () => {
    const oko = installed();
    const recorded = await Promise.all(Array.from({ length: 24 }, (_, index) => record(oko, index + 1)));
    const ids = (moments) => moments.map(({ id }) => id).sort();
    expect(ids(oko.stored("frustration.json").moments)).toEqual(ids(recorded));
    expect(new Set(ids(recorded)).size).toBe(24);
  });

  it.each([
    ["store-unreadable", '{"version":1,"moments":[{"quote":"private'],
    ["store-unreadable", '{"version":1,"moments":[{"id":7}]}'],
    ["store-unreadable", ""],
    ["store-newer", '{"version":2}'],
  ])("is refused by path with %s and left as it was: %s", async (code, content) => {
    const oko = installed();
    const path = oko.write("oko/frustration.json", content);
    claudeSession(oko, "s1", talk("fix it now", "fix it now"));
    for (const command of ["frustration list", "index sync"]) {
      const refusal = await oko.refusal(...command.split(" "));
      expect(refusal).toEqual({ code, message: expect.stringContaining(path) });
      expect(refusal.message).not.toContain("private");
    }
    expect(readFileSync(path, "utf8")).toBe(content);
  });

  it("opens as an editor saved it, where a variable moved it, and keeps unknown fields", async () => {
    const oko = installed({ OKO_FRUSTRATION_REGISTER: "~/moved.json" });
    const moment = { ...(await record(oko, 1)), mine: [1] };
    const path = oko.write(
      "moved.json",
      `\ufeff${JSON.stringify({ version: 1, note: "kept", moments: [moment] }, null, 1).replaceAll("\n", "\r\n")}\r\n\r\n`,
    );
    await oko.json("frustration", "cause", moment.id.toUpperCase(), "--cause", "skipped a test");
    expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({
      note: "kept",
      moments: [{ mine: [1], cause: "skipped a test" }],
    });
  });

  it("joins another machine's files", async () => {
    const [here, there] = [installed(), installed()];
    const defect = await there.json("defects", "record", "--product", "p", "--title", "t", "--observed", "o");
    await there.json("frustration", "cause", (await record(there, 1)).id, "--cause", "c", "--defect", defect.id);
    await record(here, 2);
    const [moments, defects] = ["frustration.json", "defects.json"].map((name) => join(there.data, name));

    expect(await here.refusal("store", "merge", moments)).toMatchObject({ code: "unknown-defect" });
    expect(await here.json("store", "merge", moments, defects)).toMatchObject({
      moments: { added: 1, total: 2 },
      defects: { added: 1 },
    });
    expect((await here.json("defects", "show", defect.id)).moments).toHaveLength(1);
  });

  it.each([
    ["cause", "--cause"],
    ["dismiss", "--reason"],
  ])("refuses a moment without its defect, although a later %s here would hide the link", async (verb, flag) => {
    const [here, there] = [installed(), installed()];
    const defect = await there.json("defects", "record", "--product", "p", "--title", "t", "--observed", "o");
    await there.json("frustration", "cause", (await record(there, 1)).id, "--cause", "c", "--defect", defect.id);
    await here.json("frustration", verb, (await record(here, 1)).id, flag, "later");
    const before = here.stored("frustration.json");
    const refusal = await here.refusal("store", "merge", join(there.data, "frustration.json"));
    expect(refusal).toMatchObject({ code: "unknown-defect" });
    expect(here.stored("frustration.json")).toEqual(before);
  });

  it("says which files to merge when it is given another", async () => {
    const oko = installed();
    oko.write("config.json", "{}");
    expect(await oko.refusal("store", "merge", "~/config.json")).toMatchObject({ code: "not-a-register" });
  });
});

describe("the catalogue", () => {
  it.each([
    ["store-unreadable", (path) => writeFileSync(path, "not a database, and long enough to be looked at")],
    ["store-unreadable", (path) => new Database(path).exec("CREATE TABLE notes (text)")],
    [
      "store-newer",
      (path) => new Database(path).exec("CREATE TABLE migrations (version); INSERT INTO migrations VALUES (99)"),
    ],
  ])("is refused with %s and left as it was", async (code, spoil) => {
    const oko = installed();
    const path = oko.write("oko/catalogue.db", "");
    spoil(path);
    const before = readFileSync(path);
    expect(await oko.refusal("index", "sync")).toEqual({ code, message: expect.stringContaining(path) });
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});
