export type Action =
  | { you: string }
  | { say: string }
  | { read: string }
  | { run: string; fails?: boolean; output: string }
  | { edit: string; from: string; to: string };

/** A sample session, told step by step. */
export interface Script {
  agent: "claude-code" | "codex";
  project: string;
  hoursAgo: number;
  actions: Action[];
}
