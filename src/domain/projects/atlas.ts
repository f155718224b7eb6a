import { groupBy } from "../group-by.ts";
import type { Place } from "../sessions/filter.ts";
import { folderKey, isWithin, projectName } from "../sessions/paths.ts";
import { Clues } from "./clues.ts";
import { type Folder, folderFrom, foldersOf, type Sighting, startOf } from "./folders.ts";
import { layoutOf } from "./layouts.ts";
import type { Override } from "./overrides.ts";

/**
 * Which project each folder belongs to. The operator's word comes first, then git's, then the clues in the path.
 * Last, a checkout that is not on the disk joins another of the same remote.
 */
export class Atlas {
  private readonly folders: Map<string, Folder>;
  private readonly clues: Clues;
  private readonly byRemote: Map<string, Folder[]>;
  private readonly corrected: Map<string, string>;
  /** Thousands of sessions ran in a few folders, and every sync places them all. */
  private readonly nextOf = new WeakMap<Folder, string>();

  constructor(sightings: readonly Sighting[], corrections: readonly Override[]) {
    this.folders = foldersOf(sightings);
    this.clues = new Clues(this.folders);
    this.corrected = new Map(corrections.map(({ folder, into }) => [folderKey(folder), into]));
    const likeliestFirst = [...this.folders.values()].filter(isOneRepository).sort((a, b) => rank(b) - rank(a));
    const pairs = likeliestFirst.flatMap((folder) => folder.remotes.map((remote) => ({ remote, folder })));
    this.byRemote = new Map(
      [...groupBy(pairs, ({ remote }) => remote)].map(([remote, own]) => [remote, own.map(({ folder }) => folder)]),
    );
  }

  placeOf(sighting: Sighting): Required<Place> {
    const { worktree, on_disk, repository } = sighting;
    const start = startOf(sighting);
    const project = this.follow(this.correctedFolder(sighting) ?? start, folderFrom(start, [sighting]));
    const root = repository?.root ?? on_disk?.root ?? (isWithin(worktree, project) ? project : worktree);
    // A worktree that was deleted from inside its repository looks like a subfolder to git.
    const pool = layoutOf(worktree)?.pool;
    return { project, worktree, checkout: pool && isWithin(pool, root) ? worktree : root };
  }

  /** The innermost corrected folder around the session's, unless git saw another repository between the two. */
  private correctedFolder({ worktree, on_disk }: Sighting): string | undefined {
    const around = [...this.corrected.keys()].filter((folder) => isWithin(worktree, folder));
    const [innermost] = around.sort((a, b) => b.length - a.length);
    const nested = innermost && on_disk && isWithin(on_disk.main, innermost) && !isWithin(innermost, on_disk.main);
    return nested ? undefined : innermost;
  }

  private follow(from: string, unlisted: Folder): string {
    const passed = new Set<string>();
    let path = from;
    while (!passed.has(folderKey(path))) {
      const key = folderKey(path);
      passed.add(key);
      const folder = this.folders.get(key) ?? (path === unlisted.path ? unlisted : undefined);
      path = this.corrected.get(key) ?? (folder && this.next(folder)) ?? path;
    }
    return path;
  }

  private next(folder: Folder): string {
    const next = this.nextOf.get(folder) ?? this.likeliestOwner(folder);
    this.nextOf.set(folder, next);
    return next;
  }

  private likeliestOwner(folder: Folder): string {
    if (folder.present) return folder.path;
    const [clone] = isOneRepository(folder)
      ? folder.remotes.flatMap((key) => this.byRemote.get(key)?.[0] ?? []).sort((a, b) => rank(b) - rank(a))
      : [];
    const owner = this.clues.ownerOf(folder);
    // A pool's own folder is only a stand-in for a main checkout.
    const standsIn = !owner || layoutOf(owner) !== undefined;
    return (standsIn && clone && (!owner || !layoutOf(clone.path)) ? clone.path : owner) ?? folder.path;
  }
}

/** A repository can move to another owner. A folder that held repositories of several names is evidence of nothing. */
const isOneRepository = ({ remotes }: Folder) => new Set(remotes.map(projectName)).size === 1;

/** How well a folder would do as the main checkout. */
function rank({ path, present, sessions, remotes }: Folder): number {
  const named = remotes.some((remote) => projectName(remote) === projectName(path).toLowerCase());
  return 8 * Number(present) + 4 * Number(!layoutOf(path)) + 2 * Number(named) + sessions / (sessions + 1);
}
