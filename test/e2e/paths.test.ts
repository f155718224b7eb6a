import { expect, test } from "vitest";
import { installed } from "../support/oko.ts";

test("a path is shortened inside the project, and whole in a folder whose name starts the same", async () => {
  const oko = installed();
  const line = (type, content) => JSON.stringify({ type, cwd: "/a/shop", message: { content } });
  const reading = (id, file_path) => [
    line("assistant", [{ type: "tool_use", id, name: "Read", input: { file_path } }]),
    line("user", [{ type: "tool_result", tool_use_id: id, content: "" }]),
  ];
  const lines = [line("user", "compare them"), ...reading("a", "/a/shop/cart.js"), ...reading("b", "/a/shop-api/x.js")];
  oko.write(".claude/projects/shop/s1.jsonl", `${lines.join("\n")}\n`);
  await oko.json("index", "sync");
  const { stdout } = await oko.run("sessions", "show", "s1");
  expect(stdout).toMatch(/read +cart\.js\n +read +\/a\/shop-api\/x\.js/);
});
