/** The instruction files that agents read, such as AGENTS.md. Paths are absolute. */
export interface RuleFiles {
  /** Undefined when there is no such file. */
  read(path: string): Promise<string | undefined>;
  /** All or nothing. Whatever part of the text came from `read` is stored as the bytes that it was read from. */
  write(path: string, text: string): Promise<void>;
}
