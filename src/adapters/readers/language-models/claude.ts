import * as z from "zod";
import type { LanguageModel } from "./language-model.ts";
import { type AgentProgram, BATCH_SIZE, inEmptyFolder, programFailure, run } from "./program.ts";

/** Without the first flag it writes a transcript, which Oko would index, and without the second it fires Oko's hooks. */
const UNSEEN = ["--no-session-persistence", "--safe-mode", "--tools", "", "--strict-mcp-config"];

const result = z.object({
  is_error: z.boolean().optional(),
  result: z.string().optional(),
  structured_output: z.unknown().optional(),
});

export function claudeProgram(program: AgentProgram): LanguageModel {
  const { model } = program;
  return {
    name: model ? `claude/${model}` : "claude",
    destination: "the provider behind your claude program",
    batchSize: BATCH_SIZE,
    async ask({ instructions, material, schema }) {
      const command = [
        ...["claude", "-p", ...UNSEEN, "--system-prompt", instructions, "--output-format", "json"],
        ...(schema ? ["--json-schema", JSON.stringify(schema)] : []),
        ...(model ? ["--model", model] : []),
      ];
      // It attaches any file that a prompt names with an @, and a turn must not make it send one.
      const input = material.replaceAll("@", "\\u0040");
      const { failed, stdout, stderr } = await inEmptyFolder((folder) => run(command, input, folder, program));
      const answer = resultIn(stdout);
      if (failed || !answer || answer.is_error)
        throw programFailure("claude", answer?.result ?? (stderr || stdout), program);
      return answer.structured_output ? JSON.stringify(answer.structured_output) : (answer.result ?? "");
    },
  };
}

/** With `verbose` in its settings it prints every message, the result last. */
function resultIn(stdout: string) {
  try {
    return result.parse([JSON.parse(stdout)].flat().at(-1));
  } catch {
    return undefined;
  }
}
