import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { slackServer, standIn, TOKEN } from "../support/channels.ts";
import { installed } from "../support/oko.ts";

const [INTAKE, DELIVERY] = ["0c9f3f0e-5d1b-4c58-8a52-6f1e7d2b9a31", "7b0d1c52-3f6e-4a57-9c1d-2e8f5a6b4c90"];
const QUOTE = "napraw to, this is the third time";

async function setUp(env = {}, ...replies) {
  const [slack, desktop] = [await slackServer(...replies), standIn("notify-send")];
  const oko = installed({ PATH: desktop.path, OKO_SLACK_API_URL: slack.url, OKO_SLACK_TOKEN: TOKEN, ...env });
  await oko.json("hosts", "register", "studio");
  const create = (id, name, action, cron) =>
    oko.json(
      ...["routines", "create", "--id", id, "--name", name, "--action", action, "--cron", cron],
      ...["--tz", "Europe/Warsaw", "--host", "studio", "--enabled"],
    );
  await create(DELIVERY, "learned-proposals", "rules", "0 9 * * *");
  const moment = ["--session", "s1", "--ordinal", "2", "--quote", QUOTE, "--at", "2026-01-05T10:00Z", "--marker", "m"];
  const { id } = await oko.json("frustration", "record", ...moment);
  return { oko, slack, desktop, create, id };
}

describe.runIf(process.platform === "linux")("delivery", () => {
  it("brings what intake found to both channels, with no scan by hand and no claim of a shared cause", async () => {
    const { oko, slack, desktop, create } = await setUp();
    const turn = (uuid, type, content) => {
      const place = { sessionId: "s2", cwd: "/home/user/shop", timestamp: `2026-01-06T10:0${uuid}:00Z` };
      return JSON.stringify({ ...place, type, uuid, message: { role: type, content } });
    };
    const reply = [{ type: "text", text: "Done." }];
    const turns = [
      turn("1", "user", "fix the login form"),
      turn("2", "assistant", reply),
      turn("3", "user", "FIX THE LOGIN FORM!!!"),
    ];
    oko.write(".claude/projects/shop/s2.jsonl", `${turns.join("\n")}\n`);
    await create(INTAKE, "transcript-intake", "index", "0 8 * * *");
    expect((await oko.json("routines", "run", INTAKE)).result.index).toMatchObject({ frustration_moments: 1 });
    await oko.json("routines", "run", DELIVERY);

    const [{ lastJobId }] = (await oko.json("routines", "list")).routines;
    expect((await oko.json("routines", "inspect", lastJobId)).result.rules).toEqual({
      delivered: ["cause:unexplained"],
      pending: [],
      channels: ["desktop", "slack"],
      notDelivered: [],
      unreadable: [],
    });
    expect(slack.posts).toMatchObject([{ channel: "suggestions" }]);
    expect(slack.posts[0].text).toMatch(/\(2\).*unrelated.*oko frustration list --open/s);
    expect(JSON.stringify([slack.posts, desktop.calls()])).not.toMatch(/napraw|login/i);
  });

  it("sends a cause as text, once, from three processes at once", async () => {
    const { oko, slack, desktop, id } = await setUp();
    await oko.json("frustration", "cause", id, "--cause", "Wrote <!channel> and $(echo ran)");
    await Promise.all([1, 2, 3].map(() => oko.json("routines", "run", DELIVERY)));
    expect([slack.posts.length, desktop.calls().length]).toEqual([1, 1]);
    for (const text of [slack.posts[0].text, desktop.calls()[0][1]]) {
      expect(text).toContain("&lt;!channel&gt; and $(echo ran)");
    }
    expect(slack.posts[0].text).toContain(`oko frustration show ${id}`);
  });

  it("explains an unreadable credential, and keeps the desktop's success", async () => {
    const { oko } = await setUp({ OKO_SLACK_TOKEN: "", OKO_SLACK_TOKEN_FILE: "~/missing" });
    expect((await oko.json("routines", "run", DELIVERY)).result.rules).toMatchObject({
      channels: ["desktop"],
      notDelivered: [{ channel: "slack", cause: expect.stringContaining("missing is unreadable") }],
    });
    expect((await oko.run("doctor")).stdout).toMatch(/✗ slack/);
  });

  it("never shows or stores the token, even when Slack repeats it", async () => {
    const { oko, desktop } = await setUp({ OKO_CHANNELS: "Slack" }, { error: `invalid_auth ${TOKEN}` });
    const commands = [`routines run ${DELIVERY}`, "config list", "doctor", "service install --dry-run"];
    const outputs = [];
    for (const line of [...commands, `config set slack_token_file ${TOKEN}`])
      outputs.push(await oko.run(...line.split(" ")));
    expect(outputs[0]).toMatchObject({ code: 1, stdout: expect.stringContaining("invalid_auth") });
    expect(outputs[2].stdout).toContain("The last delivery failed");
    expect(JSON.stringify(outputs) + readFileSync(join(oko.data, "routines.json"))).not.toContain(TOKEN);
    expect(desktop.calls()).toEqual([]);
  });

  it("reads the digest from tama when a setting names it, and keeps a lesson that has no channel", async () => {
    const { oko } = await setUp({ OKO_CHANNELS: "" });
    const tama = `"${process.execPath}" '${join(process.cwd(), "dist", "tama.js")}' rules digest --json`;
    await oko.json("config", "set", "digest_command", tama);
    expect(JSON.parse((await oko.run("routines", "run", DELIVERY, "--json")).stdout)).toMatchObject({
      state: "failed",
      result: { rules: { pending: ["cause:unexplained"], notDelivered: [{ channel: "none" }] } },
    });
  });
});
