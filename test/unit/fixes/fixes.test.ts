import { expect, test } from "vitest";
import { facadeOver } from "../../../src/app/use-cases/facade.ts";
import { command, prose, talk, turn } from "../../support/events.ts";
import { AGENTS, LATER, school } from "../../support/lessons.ts";

const ID = "cause:edited-the-lockfile";
const DAY_MS = 86_400_000;

async function taught() {
  const oko = await school();
  const moment = await oko.angry("a", { cause: "Edited the lockfile" });
  return { oko, moment };
}

test("a lesson is offered with its place, and no longer once it is adopted", async () => {
  const { oko } = await taught();
  expect((await oko.fixes.list()).offers).toMatchObject([
    { lesson: { id: ID }, rule: { places: [{ files: [AGENTS] }] } },
  ]);
  const { rules } = await oko.fixes.adopt({ id: ID, into: [AGENTS] });
  expect(await oko.fixes.list()).toMatchObject({ offers: [], blocks: [{ file: AGENTS, tokens: rules[0].tokens }] });
  expect((await oko.overview.report()).lessons).toEqual([]);
});

test("a guard alone fixes a lesson, and a bad one stops the rule from being written", async () => {
  const { oko } = await taught();
  const guard = { name: "lockfile", on: "edit", paths: ["*.lock"], matches: ".", say: "Leave it." };
  await expect(oko.fixes.adopt({ id: ID, into: [AGENTS], guard: { ...guard, on: "never" } })).rejects.toThrow(/on/);
  await oko.fixes.adopt({ id: ID, into: [], guard });
  expect([(await oko.fixes.list()).offers, oko.ruleFiles.files.size]).toEqual([[], 0]);
});

test("adopting answers the lesson's moments only when asked to, and keeps their cause", async () => {
  const { oko, moment } = await taught();
  expect((await oko.fixes.adopt({ id: ID, into: [AGENTS] })).answered).toEqual([]);
  expect((await oko.fixes.adopt({ id: ID, into: [AGENTS], answer: true })).answered).toEqual([moment]);
  expect(await oko.moments.show({ id: moment })).toMatchObject({
    cause: "Edited the lockfile",
    answered_in: `rule in ${AGENTS}`,
  });
});

test("a rule is offered for retirement after 90 days and 30 sessions without its lesson", async () => {
  const { oko } = await taught();
  await oko.fixes.adopt({ id: ID, into: [AGENTS] });
  const quiet = async () => (await oko.fixes.list()).quiet;
  for (let index = 0; index < 29; index++) await oko.session(`s${index}`, talk(`add page ${index}`), { at: LATER });
  oko.clock.advance(91 * DAY_MS);
  expect(await quiet()).toEqual([]);
  await oko.session("last", talk("add the last page"), { at: LATER });
  expect(await quiet()).toMatchObject([{ id: ID, file: AGENTS, sessions: 30 }]);
  oko.clock.advance(-2 * DAY_MS);
  expect(await quiet()).toEqual([]);
});

test("retiring a rule removes its guard too", async () => {
  const { oko } = await taught();
  const guard = { name: "lockfile", on: "edit", paths: ["*.lock"], matches: ".", say: "Leave it." };
  await oko.fixes.adopt({ id: ID, into: [AGENTS], guard });
  const { guards } = await facadeOver(oko.parts).rules.retire({ id: ID });
  expect([guards, (await oko.guards.list()).guards]).toEqual([["lockfile"], []]);
});

test("retiring a rule removes the guard of a lesson that was merged into it", async () => {
  const { oko } = await taught();
  await oko.angry("b", { cause: "Pinned a version by hand" });
  const other = "cause:pinned-a-version-by-hand";
  const guard = { name: "pins", on: "edit", paths: ["*.lock"], matches: ".", say: "Leave it." };
  await oko.fixes.adopt({ id: other, into: [], guard });
  await oko.fixes.adopt({ id: ID, into: [AGENTS] });
  await facadeOver(oko.parts).lessons.merge({ ids: [ID, other] });
  expect((await facadeOver(oko.parts).rules.retire({ id: ID })).guards).toEqual(["pins"]);
});

test("a rule that was adopted without its guard is not offered again as one that the agent breaks", async () => {
  const { oko } = await taught();
  await oko.session("b", [turn("add a page"), command("npm install left-pad"), prose()]);
  const rule = "Use pnpm, never npm.";
  await oko.fixes.adopt({ id: ID, into: [AGENTS], text: rule });
  expect((await oko.fixes.list()).broken).toEqual([]);
  oko.ruleFiles.files.set(AGENTS, `- ${rule}\n`);
  expect((await oko.fixes.list()).broken).toHaveLength(1);
});
