import type { CommandEvent, EditEvent } from "../../../ports/events.ts";
import { checkoutOf, type Place } from "../../sessions/filter.ts";
import { isWithin, resolved } from "../../sessions/paths.ts";
import { branchAfter } from "../../shell/moves.ts";
import type { Act } from "../acts.ts";
import type { Site, Surroundings } from "../places.ts";

/** Where agents and their front ends put the worktrees that they make inside a project. */
const INNER_WORKTREE = /^.*\/\.(?:[\w-]+\/)?worktrees\/[^/]+/;
const COMMITTED_TO = /^\[(\S{1,200}) (?:\(root-commit\) )?[0-9a-f]{7,64}\] /m;

/** A session's checkouts and branches, as far as its transcript tells. The disk has long since changed. */
export class RecordedSurroundings implements Surroundings {
  private readonly branches = new Map<string, string | undefined>();
  private readonly roots: string[];
  private noted?: string;

  private readonly project?: string;
  /** The folder that the session ran in. */
  readonly home: string;

  constructor(place: Place) {
    this.project = place.project;
    this.home = place.worktree ?? place.project ?? "";
    this.roots = [checkoutOf(place), place.project].flatMap((folder) => (folder ? resolved("", folder) : []));
  }

  siteOf(path: string): Site | undefined {
    const outer = this.roots.find((root) => isWithin(path, root));
    if (!outer || !this.project) return undefined;
    const inner = INNER_WORKTREE.exec(path)?.[0] ?? "";
    const root = inner.length > outer.length ? inner : outer;
    return { root, project: this.project, branch: this.branches.get(root) };
  }

  contentOf(): string {
    return "";
  }

  /** The agent's program may note a branch only now and then, so it is believed when it says something new. */
  before(event: CommandEvent | EditEvent, acts: readonly Act[]): void {
    if (event.branch !== this.noted && event.branch) this.set(resolved(this.home, event.folder ?? "."), event.branch);
    this.noted = event.branch;
    const commit = acts.find(
      (act) => act.type === "run" && act.spellings.some((each) => each.startsWith("git commit")),
    );
    const branch = event.type === "command" && COMMITTED_TO.exec(event.output)?.[1];
    if (commit && commit.branch === undefined && branch) this.set(commit.path, branch);
  }

  after(event: CommandEvent | EditEvent, acts: readonly Act[]): void {
    if (event.type !== "command" || event.refused) return;
    for (const act of acts) {
      const branch = act.type === "run" && !act.spellings[0]?.includes(" worktree ") && branchAfter(act.command);
      if (typeof branch === "string") this.set(act.path, event.outcome === "failed" ? "" : branch);
    }
  }

  /** Between two requests, the operator can have switched branches. */
  newRequest(): void {
    this.noted = undefined;
  }

  private set(path: string, branch: string): void {
    const root = this.siteOf(path)?.root;
    if (root) this.branches.set(root, branch === "HEAD" ? undefined : branch || undefined);
  }
}
