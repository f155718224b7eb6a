import * as z from "zod";
import { toolCall } from "../transcripts/gemini-cli/records.ts";
import { startState } from "../transcripts/gemini-cli/state.ts";
import { typedWords, withoutFiles } from "../transcripts/gemini-cli/text.ts";
import { toolEvents } from "../transcripts/gemini-cli/tools.ts";
import { textOf } from "../transcripts/reading/shapes.ts";
import { requestEvents } from "../transcripts/reading/turns.ts";
import { JsonHooks } from "./protocol.ts";

export { recentGeminiCli as format } from "./gemini-window.ts";

const anything = z.unknown().optional();
const response = z.object({ llmContent: anything, returnDisplay: anything, error: anything }).catch({});

export const protocol = new JsonHooks({
  occasions: { BeforeAgent: "prompt", BeforeTool: "before-tool", AfterTool: "after-tool", AfterAgent: "stop" },
  subagentTranscripts: false,
  request(prompt) {
    const { parts, attached } = withoutFiles([prompt]);
    return requestEvents(typedWords(parts.join("")), { attached });
  },
  tool({ tool_name: name, tool_input: args, tool_response }) {
    const { llmContent, returnDisplay: resultDisplay, error } = response.parse(tool_response);
    const result = [{ functionResponse: { response: { output: textOf(llmContent) } } }];
    const recorded = toolCall.parse({ name, args, status: error ? "error" : "success", result, resultDisplay });
    return toolEvents(recorded, startState(""));
  },
});
