import { claudeCode } from "./claude-code/format.ts";
import { codex } from "./codex/format.ts";
import type { Format } from "./format.ts";

export const FORMATS: readonly Format[] = [claudeCode, codex];
