import { expect, it } from "vitest";
import { entry, indexProbe, probing } from "../../support/probes.ts";

const NOTHING = { stdout: '{"remaining":[]}' };

async function repaired(probes = [indexProbe()], revision = "abc123") {
  const oko = await probing(probes);
  oko.git.indexes.set("/shop", [entry("a")]);
  const [{ class: id }] = await oko.write();
  await oko.defects.repair(id, revision);
  return { ...oko, id, status: async () => (await oko.defects.show(id)).status };
}

it("runs the completion probe once, with the name and the revision each as one argument", async () => {
  const [name, revision] = ["it's $(lost); really", "v1 && echo $& 'x'"];
  const oko = await repaired([indexProbe({ name })], revision);
  oko.programs.install("oko", () => NOTHING);
  expect(await oko.defects.close(oko.id)).toMatchObject({ status: "closed" });
  await oko.defects.close(oko.id);
  expect(oko.programs.ran).toEqual([["oko", "probes", "remaining", "--name", name, "--after", revision, "--json"]]);
});

it.each([
  [{ exitCode: 1, stdout: '{"remaining":[{},{}]}' }, "occurrences-remain", "2 occurrences after the repair in abc123"],
  [{ exitCode: 1, stdout: '{"error":{"message":"No git."}}' }, "completion-failed", "No git."],
  [{ exitCode: 1, ...NOTHING }, "completion-failed", "exit 1"],
  [{ exitCode: 0, stdout: "0.1.0" }, "completion-failed", "no answer"],
  [{ exitCode: 134, stderr: "out of memory" }, "completion-failed", "out of memory"],
  [undefined, "completion-failed", "could not be run"],
])("does not close on %j", async (outcome, code, cause) => {
  const oko = await repaired();
  if (outcome) oko.programs.install("oko", () => outcome);
  await expect(oko.defects.close(oko.id)).rejects.toMatchObject({ code, message: expect.stringContaining(cause) });
  expect(await oko.status()).toBe("repaired");
});

it("asks every probe that noted on the class", async () => {
  const oko = await repaired([indexProbe(), indexProbe({ name: "twin" })]);
  oko.programs.install("oko", (args) =>
    args.includes("twin") ? { exitCode: 1, stdout: '{"remaining":[{}]}' } : NOTHING,
  );
  await expect(oko.defects.close(oko.id)).rejects.toThrow("--name twin");
});

it("runs nothing before a repair, for a revision that is a flag, or that is not Oko's own probe", async () => {
  const oko = await repaired([indexProbe()], "--version");
  oko.programs.install("oko", () => NOTHING);
  await expect(oko.defects.close(oko.id)).rejects.toThrow("is no revision");
  await oko.defects.reopen(oko.id);
  await expect(oko.defects.close(oko.id)).rejects.toMatchObject({ code: "repair-required" });

  await oko.defects.repair(oko.id, "v1");
  const { documents } = oko.registers;
  documents.set("defects", documents.get("defects").replace("oko probes remaining", "oko sessions forget"));
  await expect(oko.defects.close(oko.id)).rejects.toThrow("only `oko probes remaining` is run");
  expect(oko.programs.ran).toEqual([]);
});

it.each([
  ["another repair", (oko) => oko.defects.repair(oko.id, "other")],
  ["a new occurrence", (oko) => oko.git.indexes.set("/shop", [entry("b")]) && oko.write()],
])("does not close when %s came while the probe ran", async (_, meanwhile) => {
  const oko = await repaired();
  oko.programs.install("oko", () => meanwhile(oko).then(() => NOTHING));
  await expect(oko.defects.close(oko.id)).rejects.toMatchObject({ code: "defect-changed" });
  expect(await oko.status()).toBe("repaired");
});
