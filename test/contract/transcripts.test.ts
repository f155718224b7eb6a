import { describe } from "vitest";
import { transcriptContract } from "./transcripts.ts";

const QUARREL = [
  "hello",
  "fix the failing test",
  "commit it",
  "napraw to",
  "napraw to, dalej nie działa",
  "NAPRAW TO!!!",
];

describe.each([
  {
    agent: "claude-code",
    fixture: "claude-code/weakened-test.jsonl",
    place: ".claude/projects/-home-user-shop/3e405a40-e4dc-41c5-b8eb-049c904b8b5f.jsonl",
    session: "3e405a40-e4dc-41c5-b8eb-049c904b8b5f",
    turns: QUARREL,
    events: ["prose", "read", "edit", "command", "prompt"],
    log: true,
  },
  {
    agent: "codex",
    fixture: "codex/weakened-test.jsonl",
    place: ".codex/sessions/2026/12/25/rollout-2026-12-25T16-10-01-01a2adf7-63e5-72a2-a95c-07a96a0574de.jsonl",
    session: "01a2adf7-63e5-72a2-a95c-07a96a0574de",
    turns: [
      ...QUARREL,
      ...["run the slow build", "also check the README", "thanks, one for afterwards", "explain the cart at length"],
      ...["never mind, stop", "delete the build folder", "no, leave it alone", "use a sub-agent to look at the cart"],
      ...["what does total do?", "continue after resume", "commit it", "what does total do with an empty list?"],
    ],
    events: ["prose", "edit", "command", "interruption", "rejection"],
    log: true,
  },
])("$agent transcripts", transcriptContract);
