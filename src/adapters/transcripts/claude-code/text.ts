import type { EventBody } from "../../../ports/events.ts";

const CONTEXT = /^<(ide_opened_file|ide_selection|ide_diagnostics|system-reminder)>[\s\S]*?(<\/\1>\s*|$)/;
const COMMAND = /^<command-(name|message|args)>/;
const INJECTED = new RegExp(
  `^(${[
    "<(task-notification|agent-notification|teammate-message|cross-session-message|system-reminder)[\\s>]",
    "<(local-command-(stdout|stderr|caveat)|bash-(input|stdout|stderr)|user-prompt-submit-hook|user-memory-input)>",
    '\\{"task_id"',
    "Caveat: The messages below",
    "Stop hook feedback:",
    "This session is being continued",
    "Another Claude session sent",
  ].join("|")})`,
);

/**
 * What a block of text in the user's slot really is; undefined for injected text.
 * Markers count only at the start, because people paste them into real prompts.
 */
export function userText(raw: string): EventBody | undefined {
  let text = raw.trim();
  for (let context = CONTEXT.exec(text); context; context = CONTEXT.exec(text)) text = text.slice(context[0].length);

  if (text === "" || INJECTED.test(text)) return undefined;
  if (text.startsWith("[Request interrupted by user")) return { type: "interruption" };
  if (text.startsWith("Operation stopped by hook:")) return { type: "error", text };
  if (text.startsWith("Implement the following plan:")) return { type: "prompt", text };
  if (COMMAND.test(text)) return { type: "prompt", text: `${inside("name", text)} ${inside("args", text)}`.trim() };
  return { type: "turn", text };
}

function inside(tag: string, text: string): string {
  return text.split(`<command-${tag}>`, 2)[1]?.split(`</command-${tag}>`, 1)[0] ?? "";
}

const REJECTED = "The user doesn't want to proceed with this tool use.";

export const isRejection = (result: string) => result.startsWith(REJECTED);

/** The words typed into a rejection, or "". */
export function rejectionFeedback(result: string): string {
  const said = /the user said:([\s\S]*)/.exec(result)?.[1] ?? "";
  const words = said.replace(/Note: The user's next message may contain[\s\S]*/, "").trim();
  return words.startsWith("The user wants to clarify these questions") ? "" : words;
}
