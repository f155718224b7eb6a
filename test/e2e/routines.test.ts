import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { claudeSession, talk } from "../support/claude.ts";
import { modelServer } from "../support/language-models.ts";
import { installed } from "../support/oko.ts";

async function withRoutine(action, env = {}) {
  const oko = installed({ OKO_CHANNELS: "none", ...env });
  await oko.json("hosts", "register", "desk");
  await oko.json("routines", "create", "--name", "job", "--action", action, "--cron", "0 0 29 2 *", "--enabled");
  return oko;
}

function makeDue(oko) {
  const register = oko.stored("routines.json");
  for (const routine of register.routines) routine.nextDueAt = "2020-01-01T00:00:00.000Z";
  oko.write("oko/routines.json", JSON.stringify(register));
}

describe("routines", () => {
  it("fire once when four processes tick at once", async () => {
    const oko = await withRoutine("index");
    makeDue(oko);
    const ticks = await Promise.all([1, 2, 3, 4].map(() => oko.json("routines", "tick")));
    expect(ticks.flatMap(({ jobs }) => jobs)).toMatchObject([{ state: "succeeded" }]);
    expect(await oko.run("routines", "tick", "--quiet")).toEqual({ code: 0, stdout: "", stderr: "" });
  });

  it("read with the key in a file, and keep it out of a receipt", async () => {
    const refusal = { status: 401, body: { error: { message: "bad key hunter2" } } };
    const server = await modelServer(({ headers }) => (headers.authorization === "Bearer right" ? undefined : refusal));
    const oko = await withRoutine("control", server.env("openai"));
    claudeSession(oko, "s1", talk("add a cart", "add a till"));
    expect((await oko.refusal("routines", "run", "job")).message).toMatch(/wants a key.*set reader_key_file PATH/);

    await oko.json("config", "set", "reader_key_file", oko.write("key", "hunter2\n"));
    expect((await oko.refusal("routines", "run", "job")).message).toMatch(/bad key \[key\].*Correct the file/);
    expect(
      oko.stored("routines.json").jobs.filter((job) => JSON.stringify(job).includes("bad key [key]")),
    ).toHaveLength(1);

    oko.write("key", "right\n");
    makeDue(oko);
    expect((await oko.json("routines", "tick")).jobs).toMatchObject([{ result: { control: { read: { read: 2 } } } }]);
  });

  it("tell a live job from one that was killed half-way", async () => {
    // The digest program says that it has started by connecting, and ends when the connection does.
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const digest = [process.execPath, "-e", `require("net").connect(${server.address().port}, "127.0.0.1").resume()`];
    const oko = await withRoutine("rules", { OKO_DIGEST_COMMAND: JSON.stringify(digest) });
    const child = oko.start(["routines", "run", "job"]);
    const [socket] = await once(server, "connection");
    onTestFinished(() => {
      child.kill("SIGKILL");
      socket.destroy();
      server.close();
    });

    expect(await oko.json("routines", "inspect", "job")).toMatchObject({ state: "running" });
    child.kill("SIGKILL");
    await once(child, "exit");
    expect(await oko.json("routines", "inspect", "job")).toMatchObject({
      state: "failed",
      error: { code: "job-killed" },
    });
    expect(readdirSync(join(oko.data, "running"))).toEqual([]);
  });

  it("fail only the job whose store is broken, and the doctor says which", async () => {
    const oko = await withRoutine("index");
    await oko.json("routines", "create", "--name", "lessons", "--action", "rules", "--cron", "@yearly", "--enabled");
    oko.write("oko/catalogue.db", "not a database, and long enough to be read as a header".repeat(4));
    makeDue(oko);
    const { code, stdout } = await oko.run("routines", "tick", "--json");
    expect([code, ...JSON.parse(stdout).jobs.map(({ state }) => state)]).toEqual([1, "failed", "succeeded"]);
    const { checks } = JSON.parse((await oko.run("doctor", "--json")).stdout);
    expect(checks.filter(({ area }) => area === "scheduler").map(({ status }) => status)).toEqual([
      "off",
      "problem",
      "ok",
    ]);
  });

  it("are reported overdue when nothing ticks", async () => {
    const oko = await withRoutine("index");
    makeDue(oko);
    expect((await oko.run("doctor")).stdout).toMatch(/✗ index +job: overdue since 2020-01-01 00:00/);
  });

  it("print for a person within 80 columns, ending with what to run next", async () => {
    const oko = await withRoutine("rules");
    const commands = [
      "run job",
      "list",
      "jobs",
      "inspect job",
      "tick",
      "disable job",
      "enable job",
      "remove job",
      "list",
    ];
    for (const command of [...commands.map((each) => `routines ${each}`), "hosts list"]) {
      const { stdout } = await oko.run(...command.split(" "));
      expect(stdout, command).toMatch(/^(.{0,80}\n)+Next: oko .{1,70}\n$/);
    }
  });
});
