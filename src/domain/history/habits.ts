/** How a project is worked on, learned from what its agents ran and edited. What they did too seldom is left out. */
export interface Habits {
  /** Each is a whole command without arguments of the day, such as `pnpm test`, that checks most of the code. */
  test?: string;
  lint?: string;
  typecheck?: string;
  build?: string;
  /** The package manager or environment tool, such as `pnpm` or `uv`. */
  runner?: string;
  /** The branch that work is merged into. */
  trunk?: string;
  /** Paths are from the project's root, with forward slashes. A folder ends with one. */
  changelog?: string;
  /** The most edited first. */
  docs: string[];
  translations?: string;
  /** The folders that hold most of the edited code, the most edited first. */
  code: string[];
  /** The endings of the language that nearly all of it is in, with commas between them. */
  endings?: string;
}

export const NO_HABITS: Habits = { docs: [], code: [] };

/** A check that runs below the checkout's root starts by going to its folder. */
export function partsOfCheck(check: string): { folder?: string; command: string } {
  const [move = "", folder] = /^cd (\S+) && /.exec(check) ?? [];
  return { folder, command: check.slice(move.length) };
}
