import { expect, test } from "vitest";
import { harness } from "../../../src/app/container/harness.ts";
import { command, edit, indexed, turn } from "../../support/events.ts";
import { SHOP } from "../../support/lessons.ts";

async function habitsOf(...sessions) {
  const oko = harness();
  for (const [index, events] of sessions.entries()) await indexed(oko, `s${index}`, [turn(`task ${index}`), ...events]);
  return oko.parts.habits.of(SHOP);
}

const twice = (...events) => habitsOf(events, events);
const edited = (...paths) => paths.map((path) => edit(path, "a", "b"));

test("each check is named by the whole command that runs it", async () => {
  const lines = [
    "pnpm test 2>&1 | tail -5",
    "CI=1 pnpm lint && npx tsc --noEmit",
    "pnpm build",
    "git diff origin/master",
  ];
  expect(await twice(...lines.map((line) => command(line)))).toMatchObject({
    test: "pnpm test",
    lint: "pnpm lint",
    typecheck: "npx tsc --noEmit",
    build: "pnpm build",
    runner: "pnpm",
    trunk: "master",
  });
});

test.each([
  ["uv run pytest tests/test_cart.py -k total", "uv run pytest"],
  ["go test -v ./cart -run TestTotal", "go test ./..."],
  ["cargo test adds_up", "cargo test"],
  ["xcodebuild test -scheme Shop_iOS", undefined],
  ["python scripts/checks/test_cart.py", undefined],
])("the arguments of the day are left out of %s", async (line, whole) => {
  expect((await twice(...Array(4).fill(command(line)))).test).toBe(whole);
});

test.each([
  ["in the folder of the code", ["cd api", "go test ./..."], "cd api && go test ./..."],
  ["there, by a shell that forgets its folder", Array(2).fill("cd api && go test ./..."), "cd api && go test ./..."],
  ["after a return to the root", ["cd web && ls", "cd ..", "make test"], "make test"],
  ["in a corner of the project", ["cd web && make test"], undefined],
  ["outside the project", ["cd /tmp/try && make test"], undefined],
  ["for another language", ["npm test"], undefined],
  ["on one package", Array(4).fill("make -C api test"), undefined],
  ["as a slow suite", ["make test-e2e"], undefined],
])("a check is named only if it reaches most of the code: run %s", async (_, lines, named) => {
  const edits = edited(...["api/cart.go", "api/tax.go", "api/pay.go", "web/app.ts"].map((path) => `${SHOP}/${path}`));
  expect((await twice(...edits, ...lines.map((line) => command(line)))).test).toBe(named);
});

test("what ran once, was only quoted or does not exist is no habit", async () => {
  const missing = command("npm run lint", "failed", 'npm error Missing script: "lint"');
  const habits = await habitsOf([command("make test"), missing, missing], [command("echo 'make test'")]);
  expect(habits).toEqual({ docs: [], code: [] });
});

test("places come from the edits inside the project", async () => {
  const inside = ["src/cart.ts", "docs/cart.md", "docs/plans/cart.md", "CHANGELOG.md", "web/locales/de.json"];
  expect(await twice(...edited(...inside.map((path) => `${SHOP}/${path}`), "/tmp/try/it.ts"))).toEqual({
    changelog: "CHANGELOG.md",
    translations: "web/locales/",
    docs: ["docs/"],
    code: ["src/"],
    endings: expect.stringContaining("ts"),
  });
});
