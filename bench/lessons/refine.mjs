// node bench/lessons/refine.mjs EXCHANGE HOME...: how many of the first five lessons are right after `oko rules refine`.
// Each HOME has read one history with labelled lessons, and is named read-OWNER+REPO. The first run writes each
// project's prompt into the folder EXCHANGE. Have a model answer NAME.prompt.txt in NAME.answer.txt, and run it again.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { scoreLessons } from "../../../shared/tools/score.mjs";
import { cleanEnvironment, OKO, scratch } from "../measure.mjs";
import { freeLessons } from "./labelled.mjs";

const [exchange, ...homes] = process.argv.slice(2);
const FEWEST_TURNS = 30;

let answer = "";
const server = createServer((request, response) =>
  request.resume().on("end", () => {
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ choices: [{ message: { content: answer } }] }));
  }),
);
await once(server.listen(0, "127.0.0.1"), "listening");
const model = {
  OKO_READER: "openai",
  OKO_READER_MODEL: "m",
  OKO_READER_URL: `http://127.0.0.1:${server.address().port}`,
};

const rows = [];
for (const original of homes) {
  const name = basename(original).replace(/^read-/, "");
  const home = scratch();
  cpSync(original, home, { recursive: true });
  const options = { cwd: home, env: { ...cleanEnvironment(home), ...model }, maxBuffer: 2 ** 30 };
  const oko = async (...words) =>
    JSON.parse((await promisify(execFile)(process.execPath, [OKO, ...words, "--json"], options)).stdout);

  const projects = (await oko("projects", "list")).projects.filter(
    ({ operator_turns }) => operator_turns >= FEWEST_TURNS,
  );
  let waiting = 0;
  for (const [index, { project }] of projects.entries()) {
    const [prompt, reply] = ["prompt", "answer"].map((part) => join(exchange, `${name}-${index + 1}.${part}.txt`));
    if (existsSync(reply)) {
      answer = readFileSync(reply, "utf8");
      await oko("rules", "refine", "--project", project, "--yes");
      continue;
    }
    const { instructions, material } = await oko("rules", "refine", "--project", project, "--dry-run");
    writeFileSync(prompt, `${instructions}\n\n${material}\n`);
    waiting++;
  }
  if (waiting > 0) {
    rows.push({ name, waiting });
    continue;
  }
  const { right, coverage } = scoreLessons(
    (await oko("rules", "digest")).proposals,
    (await oko("export", "turns")).turns,
    freeLessons({ name }),
  );
  rows.push({ name, right, coverage: coverage.reduce((sum, each) => sum + each / coverage.length, 0).toFixed(2) });
}
server.close();
console.table(rows);
