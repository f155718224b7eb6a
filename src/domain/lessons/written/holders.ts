import type { Evidence } from "../evidence.ts";
import { Instructions } from "../holds.ts";
import { type AlreadyWritten, isCorrection, type Lesson, UNEXPLAINED, type Unreadable } from "../lesson.ts";
import { covering } from "./covers.ts";
import { inContext } from "./lines.ts";
import type { WrittenRules } from "./written-rules.ts";

/** A file that holds a lesson's rule. */
export interface Holder {
  file: string;
  /** Those whose agents load it. */
  projects: string[];
  /** The sentence that says it, where one was matched by meaning and no other file says it better. */
  written?: AlreadyWritten;
}

/** For each lesson, the files that hold its rule among those that the agents of its sessions load. */
export async function holdersOf(
  all: readonly Lesson[],
  { sessions, candidates }: Evidence,
  written: WrittenRules,
): Promise<{ holders: Map<Lesson, Holder[]>; unreadable: Unreadable[] }> {
  const lessons = all.filter(({ id }) => id !== UNEXPLAINED);
  const agents = new Map<string, Set<string>>();
  for (const { session_id } of lessons.flatMap(({ sources }) => sources)) {
    const { project, agent = "" } = sessions.get(session_id) ?? {};
    if (project) agents.set(project, (agents.get(project) ?? new Set<string>()).add(agent));
  }
  const { files, unreadable } = await written.loaded(agents);
  const rules = lessons.some(isCorrection) ? await written.in(files) : [];
  const turns = new Map(candidates.map((turn) => [turn.key, turn]));
  const read = files.map((file) => ({
    ...file,
    instructions: new Instructions(file.text),
    rules: rules.filter((rule) => rule.file === file.path),
  }));

  const holders = new Map<Lesson, Holder[]>(lessons.map((lesson) => [lesson, []]));
  for (const lesson of lessons) {
    const said = lesson.sources.flatMap(({ identity }) => turns.get(identity) ?? []);
    const loaded = read
      .filter(({ projects }) => projects.some((project) => lesson.projects.includes(project)))
      .map((file) => ({ ...file, match: covering(lesson, said, file.rules) }));
    for (const { path, projects, instructions, match } of loaded) {
      if (!match && !instructions.hold(lesson)) continue;
      // Of the files that one project loads, the best sentence is quoted and dated, not the oldest that comes near.
      const rivals = loaded.filter((other) => projects.every((project) => other.projects.includes(project)));
      const best = covering(
        lesson,
        said,
        rivals.flatMap((other) => other.match ?? []),
      );
      const [rule] = match && match.text === best?.text ? await written.dated([match]) : [];
      const sentence = rule && { rule: inContext(rule), file: path, line: rule.line, at: rule.at };
      holders.get(lesson)?.push({ file: path, projects, written: sentence });
    }
  }
  return { holders, unreadable };
}
