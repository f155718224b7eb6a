import { aider } from "./aider/format.ts";
import { amp } from "./amp/format.ts";
import { claudeCode } from "./claude-code/format.ts";
import { codex } from "./codex/format.ts";
import { copilotCli } from "./copilot-cli/format.ts";
import { cursor } from "./cursor/format.ts";
import type { Format } from "./format.ts";
import { geminiCli } from "./gemini-cli/format.ts";
import { opencode } from "./opencode/format.ts";
import { pi } from "./pi/format.ts";
import { specstory } from "./specstory/format.ts";

export const FORMATS: readonly Format[] = [
  claudeCode,
  codex,
  geminiCli,
  amp,
  opencode,
  pi,
  cursor,
  copilotCli,
  aider,
  specstory,
];
