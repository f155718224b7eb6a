import { chmodSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, it } from "vitest";
import { repository } from "../support/git.ts";
import { installed } from "../support/oko.ts";
import { commitProbe, indexProbe } from "../support/probes.ts";

async function declared(oko, ...probes) {
  for (const probe of probes)
    await oko.json("probes", "declare", "--file", oko.write("probe.json", JSON.stringify(probe)));
  return oko;
}

function damagedIndex() {
  const repo = repository();
  repo.lose(repo.stage("lost"));
  return { repo, probe: indexProbe({ indexes: [repo.path] }) };
}

it("declares from a file as people save it or from standard input, lists and removes", async () => {
  const oko = installed();
  const text = `\uFEFF${JSON.stringify(commitProbe(), null, 2).replaceAll("\n", "\r\n")}\r\n\r\n`;
  for (const encoding of ["utf8", "utf16le"]) {
    expect(await oko.json("probes", "declare", "--file", oko.write("p.json", Buffer.from(text, encoding)))).toEqual(
      commitProbe(),
    );
  }
  const piped = await oko.runWith(
    { input: JSON.stringify(commitProbe({ name: "odd", key: ["pid"] })) },
    "probes",
    "declare",
    "--file",
    "-",
  );
  expect(piped).toMatchObject({ code: 0, stderr: expect.stringContaining('no field "pid"') });
  await oko.json("probes", "remove", "odd");
  expect(await oko.json("probes", "list")).toEqual({ probes: [commitProbe()] });
  expect((await oko.run("probes", "remove")).code).toBe(2);
});

it.each(
  [
    ["{", "declaration-unreadable", "not valid JSON"],
    [" ".repeat(2_000_000), "declaration-unreadable", "larger than 1 MB"],
    ["[]", "invalid-declaration", "expected object"],
    [JSON.stringify(commitProbe({ source: "commit" })), "invalid-declaration", "source: must be one of"],
  ].map(([text, ...rest]) => [...rest, text]),
)("refuses a file with %s: %s", async (code, cause, text) => {
  const oko = installed();
  expect(await oko.refusal("probes", "declare", "--file", oko.write("p.json", text))).toEqual({
    code,
    message: expect.stringContaining(cause),
  });
});

it("keeps its state in OKO_PROBES, and refuses an unreadable one by its path", async () => {
  const oko = await declared(installed({ OKO_PROBES: "~/moved.json" }), damagedIndex().probe);
  const path = oko.write("moved.json", "{");
  expect(await oko.refusal("probes", "run", "--write")).toEqual({
    code: "store-unreadable",
    message: expect.stringContaining(`${path} (not valid JSON`),
  });
  expect([readFileSync(path, "utf8"), existsSync(join(oko.data, "defects.json"))]).toEqual(["{", false]);

  oko.write("moved.json", '{"version":1,"mine":true}');
  await oko.json("probes", "run", "--write");
  expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({ mine: true, noted: [expect.any(String)] });
  expect(existsSync(join(oko.data, "probes.json"))).toBe(false);
});

it.each([
  ["cannot be read", "defects.json", "defects.json"],
  ["cannot be written", "file/defects.json", "file"],
])("exits 1 and names the defect register when it %s", async (_, register, obstacle) => {
  const oko = await declared(installed({ OKO_DEFECT_REGISTER: `~/${register}` }), damagedIndex().probe);
  const path = oko.write(obstacle, "{");
  const { code, stdout } = await oko.run("probes", "run", "--write", "--json");
  expect([code, JSON.parse(stdout).probes]).toEqual([1, [{ name: "lost", refused: expect.stringContaining(path) }]]);
});

it("runs the other probes, and exits 1, when the catalogue cannot be opened", async () => {
  const oko = await declared(installed(), commitProbe(), damagedIndex().probe);
  const catalogue = oko.write("oko/catalogue.db", "no database".repeat(100));
  const { code, stdout } = await oko.run("probes", "run", "--write", "--json");
  expect([code, JSON.parse(stdout).probes]).toMatchObject([
    1,
    [{ unreadable: expect.stringContaining(catalogue) }, { action: "record" }],
  ]);
  expect((await oko.run("probes", "run")).stdout).toMatch(/refused +unreadable\n/);
});

it("asks git one listing and one check for an index, and nothing about a submodule", async () => {
  const { repo, probe } = damagedIndex();
  const object = repo.git("hash-object", "lost");
  repo.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},submodule`);
  const oko = await declared(installed(), probe, { ...probe, name: "twin" });
  const logging = `#!/bin/sh\nPATH="\${PATH#*:}"\necho "$*" >> ~/asked\n[ $1 = cat-file ] || exec git "$@"\ntee -a ~/asked | git "$@"\n`;
  chmodSync(oko.write("bin/git", logging), 0o755);

  await oko.runWith({ env: { PATH: join(oko.home, "bin") + delimiter + process.env.PATH } }, "probes", "run");
  expect(readFileSync(join(oko.home, "asked"), "utf8")).toBe(
    `ls-files --stage -z\ncat-file --batch-check --buffer\n${object}\n`,
  );
});

it("records one class between passes that run at once", async () => {
  const oko = await declared(installed(), damagedIndex().probe);
  await Promise.all([1, 2, 3].map(() => oko.json("probes", "run", "--write")));
  expect(oko.stored("defects.json").defects).toMatchObject([{ evidence: [{ path: "lost" }], notes: [] }]);
});
