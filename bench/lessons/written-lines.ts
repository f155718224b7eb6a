// The sentences of the files in model/labels/rule-files.tsv as Oko reads them, for model/training/rules/ to learn from.
// npx esbuild bench/lessons/written-lines.ts --bundle --platform=node --format=esm --outfile=dist/bench.js
// node dist/bench.js REPOSITORIES > model/.work/rule-lines.jsonl, where REPOSITORIES/OWNER+REPO/repo is a bare clone.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { checklistsIn } from "../../src/domain/lessons/written/checklists.ts";
import { inContext, linesIn } from "../../src/domain/lessons/written/lines.ts";
import { table } from "../reader/labels.mjs";

const [repositories = ""] = process.argv.slice(2);
for (const { repository, commit, labelled, files } of table("model/labels/rule-files.tsv")) {
  const gitDir = join(repositories, repository.replace("/", "+"), "repo");
  const git = (...args: string[]) => execFileSync("git", ["--git-dir", gitDir, ...args], { encoding: "utf8" });
  const paths = git("ls-tree", "-r", "-z", "--name-only", commit, "--", ...files.split(" ")).split("\0");
  for (const markdown of paths.filter(Boolean).map((path) => git("show", `${commit}:${path}`))) {
    for (const line of [...checklistsIn(markdown), ...linesIn(markdown)])
      console.log(JSON.stringify({ repository, labelled, text: line.text, read: inContext(line) }));
  }
}
