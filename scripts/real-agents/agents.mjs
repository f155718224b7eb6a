import { claudeCode } from "./claude-code.mjs";
import { codex } from "./codex.mjs";
import { geminiCli } from "./gemini-cli.mjs";

export const AGENTS = { "claude-code": claudeCode, codex, "gemini-cli": geminiCli };
