import type { Catalogue } from "../../ports/catalogue.ts";
import type { Session } from "../../ports/history.ts";
import type { LoadedRuleFiles, RuleFiles } from "../../ports/rule-files.ts";
import { groupBy } from "../group-by.ts";
import type { Lesson } from "./lesson.ts";

/** Files that together reach every agent that works there. Most often one file does. */
export interface Place {
  /** Absent for the operator's own files, which hold in every project. */
  project?: string;
  files: string[];
}

export interface Places {
  /** The best first. A project whose folder is not on this machine has none. */
  places: Place[];
  /** Where the rule goes unless the operator names a file. Absent when the lesson's one project is not on this machine. */
  into?: string[];
}

const LATEST_SESSIONS = 50;
/** An agent that had a smaller share of those sessions gets no file of its own. */
const REGULAR_SHARE = 0.1;

/** Chooses the files that a rule goes into: those that the agents who work there really read. */
export class Placement {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly files: RuleFiles,
  ) {}

  async placesFor({ projects }: Pick<Lesson, "projects">): Promise<Places> {
    const known = await this.files.loadedBy();
    const sessions = await this.catalogue.sessions();
    const agentsIn = (wanted: readonly string[]) =>
      regulars(sessions.filter(({ project }) => wanted.length === 0 || (project && wanted.includes(project)))).flatMap(
        (name) => known.find(({ agent }) => agent === name) ?? known[0] ?? [],
      );

    const inProjects: Place[] = [];
    for (const project of projects) {
      if (!(await this.files.hasFolder(project))) continue;
      const choices = await Promise.all(agentsIn([project]).map((agent) => this.choicesIn(project, agent, known)));
      inProjects.push({ project, files: fewestOf(choices) });
    }
    const own: Place = { files: fewestOf(agentsIn(projects).map(({ own }) => own.slice(0, 1))) };
    const inOrder = projects.length > 1 ? [own, ...inProjects] : [...inProjects, own];
    const places = inOrder.filter(({ files }) => files.length > 0);
    // One project's rule names that project's commands and paths, which would mislead the agent in every other.
    const best = projects.length === 1 ? places.find(({ project }) => project) : places[0];
    return { places, into: best?.files };
  }

  /** The project's shared files that the agent loads now, or else those that it would load once they are made. */
  private async choicesIn(project: string, agent: LoadedRuleFiles, known: readonly LoadedRuleFiles[]) {
    const names = known.flatMap(({ inProject }) => inProject).filter((name) => !name.includes(".local."));
    const shared = new Set(names.map((name) => pathIn(project, name)));
    const loaded = (await this.files.loadedIn(project, agent.agent)).filter((path) => shared.has(path));
    if (loaded.length > 0) return loaded;
    const texts = await Promise.all(agent.inProject.map((name) => this.files.read(pathIn(project, name))));
    const otherwise = texts.every((text) => text === undefined) ? (agent.otherwise ?? []) : [];
    return [agent.inProject[0] ?? "AGENTS.md", ...otherwise].map((name) => pathIn(project, name));
  }
}

/** The busiest first. */
function regulars(sessions: readonly Session[]): string[] {
  const latest = sessions
    .filter(({ operator_turns }) => operator_turns > 0)
    .sort((a, b) => b.started_at.localeCompare(a.started_at))
    .slice(0, LATEST_SESSIONS);
  return [...groupBy(latest, ({ agent }) => agent)]
    .filter(([, own]) => own.length >= REGULAR_SHARE * latest.length)
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([agent]) => agent);
}

/** As few files as give each agent one of its choices. */
function fewestOf(choices: readonly (readonly string[])[]): string[] {
  const reach = (file: string) => choices.filter((own) => own.includes(file)).length;
  const [best] = choices.flat().sort((a, b) => reach(b) - reach(a));
  return best ? [best, ...fewestOf(choices.filter((own) => !own.includes(best)))] : [];
}

function pathIn(project: string, name: string): string {
  const slash = project.includes("\\") ? "\\" : "/";
  return project.replace(/[\\/]$/, "") + slash + name.replace("/", slash);
}
