import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { LanguageModel } from "./language-model.ts";
import { type AgentProgram, BATCH_SIZE, inEmptyFolder, programFailure, run } from "./program.ts";

/** Without `--ephemeral` it writes a transcript, which Oko would index, and without `--disable hooks` it fires Oko's hooks. */
const UNSEEN = ["--ephemeral", "--disable", "hooks", "--skip-git-repo-check", "-s", "read-only"];

/** No flag takes every tool away. These go as settings, because a `--disable` that a version does not know is fatal. */
const FEWER_TOOLS = ["features.shell_tool=false", "agents.enabled=false", 'web_search="disabled"'].flatMap((each) => [
  "-c",
  each,
]);

export function codexProgram(program: AgentProgram): LanguageModel {
  const { model } = program;
  return {
    name: model ? `codex/${model}` : "codex",
    destination: "the provider behind your codex program",
    batchSize: BATCH_SIZE,
    ask: ({ instructions, material, schema }) =>
      inEmptyFolder(async (folder) => {
        const schemaFile = join(folder, "schema.json");
        if (schema) await writeFile(schemaFile, JSON.stringify(schema), { mode: 0o600 });
        const command = [
          ...["codex", "exec", ...UNSEEN, ...FEWER_TOOLS],
          ...(schema ? ["--output-schema", schemaFile] : []),
          ...(model ? ["--model", model] : []),
          "-",
        ];
        const { failed, stdout, stderr } = await run(command, `${instructions}\n\n${material}\n`, folder, program);
        // It echoes the prompt to stderr, and the reason comes after that.
        if (failed) throw programFailure("codex", stderr.trim().split("\n").at(-1) ?? "", program);
        return stdout;
      }),
  };
}
