function call({ read, run, edit }) {
  if (read) return ["Read", { file_path: read }];
  if (run) return ["Bash", { command: run }];
  return ["Edit", { file_path: edit.path, old_string: edit.before, new_string: edit.after }];
}

export const claudeCode = {
  package: "@anthropic-ai/claude-code",
  program: "cli-wrapper.cjs",
  args: (prompt, again) => ["-p", prompt, ...(again ? ["--continue"] : [])],
  files: () => ({ ".claude/settings.json": JSON.stringify({ permissions: { allow: ["Bash", "Edit", "Read"] } }) }),
  env: (url) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "made-up",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_TELEMETRY: "1",
    DISABLE_AUTOUPDATER: "1",
  }),
  endpoint: /^\/v1\/messages(\?|$)/,
  offersTools: /"name":"Bash"/,
  answer(step, id) {
    const [name, input] = step.say ? [] : call(step);
    const [content_block, delta] = step.say
      ? [
          { type: "text", text: "" },
          { type: "text_delta", text: step.say },
        ]
      : [
          { type: "tool_use", id, name, input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(input) },
        ];
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = { id: `msg_${id}`, type: "message", role: "assistant", model: "scripted", content: [], usage };
    return [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: step.say ? "end_turn" : "tool_use" }, usage },
      { type: "message_stop" },
    ];
  },
};
