const INJECTED = new RegExp(
  `^(# AGENTS\\.md instructions|<(${[
    "environment_context|user_instructions|skill|turn_aborted|subagent_notification|user_shell_command|user_action",
    "hook_prompt|goal_context|codex_internal_context|recommended_plugins",
  ].join("|")})[\\s>])`,
);
const WRAPPED = /^# (Files mentioned by the user|Context from my IDE setup):/;
const REQUEST = "## My request for Codex:";

export const isInjected = (text: string) => INJECTED.test(text.trimStart());

/** The typed words without the wrapping that the app and the editor extension add, and the files that it names. */
export function typedWords(message: string): { text: string; attached: string[] } {
  const text = message.trim();
  const request = WRAPPED.test(text) ? text.lastIndexOf(REQUEST) : -1;
  if (request === -1) return { text, attached: [] };
  const attached = [...text.slice(0, request).matchAll(/^## [^:\n]+: (.+)$/gm)].flatMap((match) => match[1] ?? []);
  return { text: text.slice(request + REQUEST.length).trim(), attached };
}
