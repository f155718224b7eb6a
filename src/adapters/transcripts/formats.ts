import { amp } from "./amp/format.ts";
import { claudeCode } from "./claude-code/format.ts";
import { codex } from "./codex/format.ts";
import { copilotCli } from "./copilot-cli/format.ts";
import type { Format } from "./format.ts";
import { geminiCli } from "./gemini-cli/format.ts";
import { pi } from "./pi/format.ts";

export const FORMATS: readonly Format[] = [claudeCode, codex, geminiCli, amp, pi, copilotCli];
