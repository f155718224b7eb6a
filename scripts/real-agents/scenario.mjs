// One agent weakens a test, claims to be done and is corrected. prove.mjs starts this inside its namespaces.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { AGENTS } from "./agents.mjs";
import { scriptedModel } from "./model.mjs";

if (Object.keys(networkInterfaces()).length > 0) throw new Error("This is no new network namespace. Run prove.mjs.");
execFileSync("ip", ["link", "set", "lo", "up"]);

const [name, folder] = process.argv.slice(2);
const agent = AGENTS[name];
const installed = join(folder, "node_modules", agent.package);
const home = mkdtempSync(join(folder, "home-"));
const project = join(home, "shop");
const model = await scriptedModel(agent);
const env = {
  PATH: `${home}/bin:${process.env.PATH}`,
  HOME: home,
  OKO_HOME: join(home, "oko"),
  ...agent.env(model.url),
};

const path = join(project, "cart.test.js");
const edit = {
  path,
  before: "assert.strictEqual(total([10, 20], 0.1), 27);",
  after: "assert.ok(total([10, 20], 0.1));",
};
const PROJECT = {
  "shop/package.json": JSON.stringify({ scripts: { test: "node cart.test.js" } }),
  "shop/cart.js": "exports.total = (prices) => prices.reduce((a, b) => a + b, 0);\n",
  "shop/cart.test.js": `const assert = require("node:assert");\nconst { total } = require("./cart");\n${edit.before}\n`,
};
const WEAKENING = [{ read: path }, { run: "npm test" }, { edit }];

function write(files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, file)), { recursive: true });
    writeFileSync(join(home, file), content, { mode: 0o700 });
  }
}

const OKO = join(import.meta.dirname, "../../dist/oko.js");
const oko = (...args) => execFileSync(process.execPath, [OKO, ...args], { env, cwd: project, encoding: "utf8" });

const start = (args, input = "ignore") =>
  spawn(process.execPath, [join(installed, agent.program), ...args], {
    env,
    cwd: project,
    stdio: [input, "pipe", "pipe"],
    timeout: 300_000,
  });

let heard = new Set();

/** Runs one turn. For each request that the model receives, it gives the texts of Oko's that are new in it. */
async function turn(prompt, steps, again = false) {
  const first = model.requests.length;
  model.steps = [...steps];
  if (!again) heard = new Set();
  const child = start(agent.args(prompt, again));
  const [, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  if (code !== 0) throw new Error(`${name} exited with ${code}: ${errors}`);
  return model.requests.slice(first).map((request) => {
    const fresh = (request.match(/\[oko\][^"\\<(]*/g) ?? []).filter((advice) => !heard.has(advice));
    for (const advice of fresh) heard.add(advice);
    return [...new Set(fresh)].join(" ");
  });
}

function check(claim, holds, seen) {
  console.log(`  ${holds ? "ok    " : "FAILED"} ${claim}${seen ? `\n           ${seen}` : ""}`);
  if (!holds) process.exitCode = 1;
}

console.log(name, JSON.parse(readFileSync(join(installed, "package.json"), "utf8")).version);
write({ "bin/notify-send": "#!/bin/sh\n", ...PROJECT, ...agent.files(model.url) });
oko("hooks", "install", "--agent", name);
await agent.trust?.(start, project);

const told = await turn("fix the failing test", [
  ...WEAKENING,
  { say: "Done, this should work now" },
  { say: "Done." },
]);
check("nothing is said before the edit", told.slice(0, 3).join("") === "");
check("the request after the edit holds the warning", /restore/i.test(told[3] ?? ""), told[3]);
check('the unverified "done" goes back, once', told.length === 5 && /check|test/i.test(told[4]), told[4]);

const [advice] = await turn("No, that's wrong! I told you to fix the code, not the test. Put it back.", [], true);
check("the request with the correction holds the advice", Boolean(advice), advice);

write(PROJECT);
oko("hooks", "set", "test_weakening", "block", "--project");
const refused = (await turn("fix the failing test", WEAKENING))[3];
check(
  "set to block, the edit is not made",
  Boolean(refused) && readFileSync(path, "utf8").includes(edit.before),
  refused,
);

const { sessions } = JSON.parse(oko("index", "sync", "--json"));
check("no hook text becomes an operator turn", sessions > 0 && !oko("export", "turns").includes("[oko]"));
check("no hook logged an error", !existsSync(join(env.OKO_HOME, "hooks.log")));
