import { chmodSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { scratch } from "./scratch.ts";
import { writeFile } from "./transcripts.ts";

export const TOKEN = "xoxb-0000-made-up-for-tests";

/** Slack's Web API on loopback. It gives these replies in turn, and the last from then on; "hang" gives none. */
export async function slackServer(...replies) {
  const posts = [];
  const server = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    posts.push({ ...form, path: request.url, authorization: request.headers.authorization, at: performance.now() });
    const reply = replies[posts.length - 1] ?? replies.at(-1) ?? {};
    if (reply === "hang") return;
    response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers });
    response.end(JSON.stringify({ ok: !reply.error, error: reply.error }));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { posts, close, url: `http://127.0.0.1:${server.address().port}/api/` };
}

/** A program that stands in for the system's own, first on `path`. It notes its arguments, then runs `script`. */
export function standIn(name, script = "") {
  const folder = scratch();
  const [program, log] = [join(folder, name), join(folder, "calls")];
  const behave = (body) => {
    writeFile(program, `#!/bin/sh\nprintf '%s\\0' "$@" >> '${log}'\nprintf '\\1' >> '${log}'\n${body}\n`);
    chmodSync(program, 0o700);
  };
  behave(script);
  const calls = () => (existsSync(log) ? readFileSync(log, "utf8").split("\0\x01").slice(0, -1) : []);
  return {
    behave,
    path: `${folder}${delimiter}${process.env.PATH}`,
    calls: () => calls().map((call) => call.split("\0")),
  };
}
