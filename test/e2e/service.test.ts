import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { taskScheduler } from "../../src/adapters/scheduler/task-scheduler.ts";
import { slackServer, standIn, TOKEN } from "../support/channels.ts";
import { installed } from "../support/oko.ts";
import { scratch } from "../support/scratch.ts";

describe.runIf(process.platform === "linux")("the systemd service", () => {
  it("is installed for the user, reported and removed", async () => {
    const systemctl = standIn("systemctl");
    const oko = installed({ PATH: systemctl.path });
    const { files } = await oko.json("service", "install");
    expect(files[1]).toBe(join(oko.home, ".config/systemd/user/oko-routines.timer"));
    expect(statSync(files[0]).mode & 0o777).toBe(0o600);
    expect(systemctl.calls()).toContainEqual(["--user", "enable", "--now", "oko-routines.timer"]);
    expect(await oko.json("service", "status")).toMatchObject({ installed: true, active: true, current: true });
    await oko.json("service", "uninstall");
    expect(files.filter((file) => existsSync(file))).toEqual([]);
  });

  it.runIf(existsSync("/usr/bin/systemd-analyze"))("passes systemd's own check, from an awkward home", async () => {
    const home = join(scratch(), 'a b%c $d "ł"');
    mkdirSync(home);
    const oko = installed({ PATH: standIn("systemctl").path }, home);
    const { files } = await oko.json("service", "install");
    const env = { HOME: scratch(), XDG_RUNTIME_DIR: scratch() };
    const { status, stderr } = spawnSync("/usr/bin/systemd-analyze", ["--user", "verify", ...files], { env });
    expect([status, String(stderr).match(/.*oko-routines.*/g)]).toEqual([0, null]);
  });

  it("takes along the variables that move data or narrow Oko, and no secret", async () => {
    const { url } = await slackServer();
    const secrets = {
      PGPASSWORD: "hunter2",
      OKO_SLACK_TOKEN: TOKEN,
      OKO_STORE: `postgres://oko:hunter2@${new URL(url).host}/oko`,
    };
    const oko = installed({
      ...secrets,
      OKO_SLACK_API_URL: url,
      OKO_EXCLUDE: "private",
      OKO_CATALOGUE: "c.db",
      UNRELATED: "x",
    });
    const { files, withheld } = await oko.json("service", "install", "--dry-run");
    expect(files[0].text).toContain('"OKO_EXCLUDE=private"');
    expect(files[0].text).toContain(`"OKO_CATALOGUE=${oko.home}/c.db"`);
    expect(files[0].text).not.toMatch(/xoxb|hunter2|UNRELATED/);
    expect(withheld).toEqual(Object.keys(secrets));
    expect(existsSync(files[0].path)).toBe(false);
  });

  it("takes along the reader's address, and says how to give it the key", async () => {
    const keys = { OPENAI_API_KEY: "hunter2", ANTHROPIC_API_KEY: "hunter3" };
    const oko = installed({
      ...keys,
      OKO_READER: "openai",
      OPENAI_BASE_URL: "http://own.invalid/v1",
      OKO_HOST: "desk",
    });
    const { stdout } = await oko.run("service", "install", "--dry-run");
    expect(stdout).toMatch(/OKO_HOST=desk.*OPENAI_BASE_URL=http:.*OPENAI_API_KEY holds a secret.*reader_key_file/s);
    expect(stdout).not.toMatch(/hunter|ANTHROPIC/);
    await oko.json("config", "set", "reader_key_file", "key");
    expect((await oko.json("service", "install", "--dry-run")).withheld).toEqual([]);
  });

  it("is refused, with a way out, where systemd does not answer", async () => {
    const oko = installed({ PATH: standIn("systemctl", "echo Failed to connect to bus >&2; exit 1").path });
    expect((await oko.refusal("service", "install")).message).toMatch(/connect to bus.*oko routines tick/);
    expect((await oko.run("doctor")).stdout).toMatch(/✗ service +installed, but systemd does not run it/);
  });
});

it("Task Scheduler's launcher runs Oko on the right home", async () => {
  const oko = installed();
  await oko.json("hosts", "register", "desk");
  const program = [process.execPath, resolve("dist", "oko.js")];
  const [, { path, text }] = taskScheduler({ program, folder: oko.data, variables: { OKO_HOME: oko.data } }).files;
  oko.write("oko/service/tick.mjs", text);
  const env = { ...oko.environment, OKO_HOME: join(oko.home, "wrong") };
  expect(JSON.parse(execFileSync(process.execPath, [path, "hosts", "list", "--json"], { env })).hosts).toHaveLength(1);
});
