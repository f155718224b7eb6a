import { expect, it } from "vitest";
import { assistant, claudeSession, talk, tool, user } from "../support/claude.ts";
import { modelServer } from "../support/language-models.ts";
import { installed } from "../support/oko.ts";

function team() {
  const [oko, at] = [installed(), new Date(Date.now() - 3_600_000).toISOString()];
  const todos = [
    { content: "write the cart", status: "completed" },
    { content: "test the cart", status: "pending" },
  ];
  claudeSession(oko, "lead", talk("split the work"), { at });
  claudeSession(
    oko,
    "worker",
    [
      user("build a cart"),
      tool("TodoWrite", { todos }),
      assistant("Half done."),
      user("add a tax column to the invoice"),
    ],
    { at },
  );
  return oko;
}

it("records roles and standing readings of sessions that were never synced by hand", async () => {
  const oko = team();
  await oko.json("sessions", "role", "lead", "--role", "supervisor");
  expect(await oko.json("sessions", "role", "wor", "--role", "worker", "--supervisor", "le")).toMatchObject({
    session_id: "worker",
    role: "worker",
    supervisor: "lead",
  });
  expect((await oko.json("sessions", "agents")).agents).toMatchObject([
    { session_id: "worker", role: "worker" },
    { session_id: "lead", role: "supervisor" },
  ]);
  expect((await oko.run("sessions", "read", "worker", "--as", "lead")).stdout).toMatch(/plan +│ test the cart/);
  expect((await oko.json("sessions", "oversight")).readings).toMatchObject([
    { supervisor: "lead", session_id: "worker", longest_turn_seconds: 3 },
  ]);
  expect((await oko.run("sessions", "role", "lead", "--role", "boss")).code).toBe(2);
});

it("lists what a control pass found owed, until the session is forgotten", async () => {
  const oko = team();
  expect(await oko.json("control", "pass")).toMatchObject({
    sync: { sessions: 2 },
    read: { read: 3 },
    risks: [{}, {}],
  });
  expect((await oko.json("tasks", "list", "--session", "wor")).tasks).toMatchObject([
    { session_id: "worker", kind: "demand", ordinal: 2, text: "add a tax column to the invoice" },
    { session_id: "worker", kind: "plan", text: "test the cart" },
  ]);
  await oko.json("sessions", "forget", "worker");
  expect(JSON.stringify(oko.stored("tasks.json"))).not.toContain("cart");
});

it("says what a control pass sends to a reader elsewhere, and what it holds back", async () => {
  const server = await modelServer();
  const oko = installed(server.env("openai"));
  claudeSession(oko, "old", talk(...Array.from({ length: 120 }, (_, index) => `change file ${index}`)));
  claudeSession(oko, "live", talk("split the work"), { at: new Date().toISOString() });
  const { stdout, stderr } = await oko.run("control", "pass");
  expect(stderr).toMatch(/Sending 1 turn to .*127\.0\.0\.1/);
  expect(stdout).toMatch(/held back +120 older turns/);
  expect(server.requests.map(({ material }) => material)).toEqual([expect.stringContaining("split the work")]);
});
