import { describe, expect, it } from "vitest";
import { slackServer, TOKEN } from "../support/channels.ts";
import { installed } from "../support/oko.ts";
import { hasPostgres, postgresServer } from "../support/postgres.ts";

const newDatabase = postgresServer();

describe.runIf(hasPostgres)("two machines on one PostgreSQL", () => {
  it("run only their own routines, and send a lesson once between them", async () => {
    const slack = await slackServer();
    const channel = { OKO_CHANNELS: "slack", OKO_SLACK_API_URL: slack.url, OKO_SLACK_TOKEN: TOKEN };
    const env = { ...channel, OKO_STORE: await newDatabase() };
    const machines = { desk: installed(env), laptop: installed(env) };
    const plan = (name, host) =>
      `routines create --name ${name} --action rules --cron @daily --host ${host}`.split(" ");
    for (const [name, oko] of Object.entries(machines)) {
      await oko.json("hosts", "register", name);
      await oko.json(...plan(name, name));
    }
    expect(await machines.laptop.refusal(...plan("third", "desk"))).toMatchObject({ code: "nonlocal-host" });

    const moment = "frustration record --session s --ordinal 1 --quote no --at 2026-01-05 --marker m";
    await machines.desk.json(...moment.split(" "));
    const jobs = await Promise.all(Object.entries(machines).map(([name, oko]) => oko.json("routines", "run", name)));
    expect(jobs.flatMap(({ result }) => result.rules.delivered)).toEqual(["cause:unexplained"]);
    expect(slack.posts).toHaveLength(1);
  });
});
