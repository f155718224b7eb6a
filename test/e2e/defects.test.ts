import { expect, it } from "vitest";
import { claudeSession, talk } from "../support/claude.ts";
import { installed } from "../support/oko.ts";

const RECORD = ["defects", "record", "--product", "shop", "--title", "Totals are wrong", "--observed", "30 became 31"];

it("takes a defect from record to close and back, by a prefix of its id", async () => {
  const oko = installed();
  claudeSession(oko, "session-one", talk("fix the total"));
  await oko.json("index", "sync");
  const recorded = await oko.json(...RECORD, "--plan", "Round once.", "--owner", "session-o");
  expect(recorded).toMatchObject({
    status: "open",
    plan: "Round once.",
    owner: "session-one",
    evidence: [],
    notes: [],
  });
  const id = recorded.id.slice(0, 6);

  await oko.json("defects", "note", id, "One.");
  expect((await oko.json("defects", "note", id, "--text", "Two.")).notes).toMatchObject([
    { text: "One." },
    { text: "Two." },
  ]);
  expect(await oko.refusal("defects", "close", id)).toMatchObject({ code: "repair-required" });
  expect(await oko.json("defects", "repair", id, "--revision", "v1")).toMatchObject({
    status: "repaired",
    repaired_in: "v1",
  });
  expect(await oko.json("defects", "close", id)).toMatchObject({ status: "closed" });
  expect(await oko.refusal("defects", "repair", id, "--revision", "v2")).toMatchObject({ code: "defect-closed" });
  expect(await oko.json("defects", "list", "--status", "open")).toEqual({ defects: [] });
  await oko.json("defects", "reopen", id, "--reason", "It came back.");
  expect(await oko.json("defects", "show", id)).toMatchObject({ id: recorded.id, status: "open", moments: [] });
});

it("finds an owner that no sync has seen, refuses one of several, and keeps an unknown one as typed", async () => {
  const oko = installed();
  for (const id of ["session-one", "session-two"]) claudeSession(oko, id, talk(`fix ${id}`));
  expect(await oko.json(...RECORD, "--owner", "SESSION-T")).toMatchObject({ owner: "session-two" });
  expect(await oko.refusal(...RECORD, "--owner", "session")).toMatchObject({ code: "ambiguous-id" });
  const { stdout, stderr } = await oko.run(...RECORD, "--owner", "elsewhere", "--json");
  expect([JSON.parse(stdout).owner, stderr]).toEqual(["elsewhere", expect.stringContaining("kept as typed")]);
});

it("prints a defect's words as text, and the command to run next", async () => {
  const oko = installed();
  const { id } = await oko.json(...RECORD, "--plan", "\u001b[2Jclear");
  const { stdout } = await oko.run("defects", "show", id);
  expect(stdout).not.toContain("\u001b");
  expect(stdout).toContain(`Next: oko defects repair ${id.slice(0, 8)} --revision REV`);
  expect((await oko.run("defects", "list")).stdout).toMatch(/open +shop +Totals are wrong/);
});

it.each([[RECORD.slice(1, -2)], [["note", "abc"]], [["repair", "abc"]], [["list", "--status", "done"]]])(
  "takes defects %j for bad usage",
  async (args) => expect((await installed().run("defects", ...args)).code).toBe(2),
);
