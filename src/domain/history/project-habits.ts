import type { Catalogue } from "../../ports/catalogue.ts";
import type { Session, Work } from "../../ports/history.ts";
import { checkoutOf } from "../sessions/filter.ts";
import { folderKey, isWithin, pathWithin, resolved } from "../sessions/paths.ts";
import { isCode, isTest } from "../signals/paths.ts";
import { type CommandHabit, type Use, usesIn } from "./habits/commands.ts";
import { endingsCheckedBy, endingsLike } from "./habits/languages.ts";
import { OUTSIDE, type PlaceHabit, placeOf } from "./habits/places.ts";
import { type Habits, partsOfCheck } from "./habits.ts";

/** Habits change, and the latest sessions show those of today. */
const LATEST_SESSIONS = 40;
/** Once is an accident. */
const HABIT_FROM = 2;
/** One long session should not outweigh all the others. */
const MOST_FROM_A_SESSION = 2;
/** Of the most edited place's weight, what another needs to be named beside it. */
const SHARE_BESIDE = 0.25;
const MOST_PLACES = 3;
/** Of the edited code, the share that a check must reach to be the project's, and that makes a language its own. */
const MOST_OF_THE_CODE = 2 / 3;

type Habit = CommandHabit | PlaceHabit;
type Worked = { session: Session; work: Work[] };

export class ProjectHabits {
  constructor(private readonly catalogue: Catalogue) {}

  /** `sessions` are the catalogue's, in its order, for a caller that has them already. */
  async of(project: string, sessions?: Iterable<Session>): Promise<Habits> {
    const own = [...(sessions ?? (await this.catalogue.sessions()))].filter((session) => session.project === project);
    const worked: Worked[] = [];
    for (const session of own.slice(0, LATEST_SESSIONS)) {
      worked.push({ session, work: [...(await this.catalogue.work(session.session_id)).values()] });
    }
    return habitsIn(worked);
  }
}

function habitsIn(sessions: readonly Worked[]): Habits {
  const code = sessions.flatMap(editsIn).filter((path) => isCode(path) && !isTest(path));
  const isMost = (fits: (path: string) => boolean) => code.filter(fits).length >= MOST_OF_THE_CODE * code.length;
  const totals = new Map<string, number>();
  for (const session of sessions) {
    for (const [use, weight] of weightsIn(session)) totals.set(use, (totals.get(use) ?? 0) + weight);
  }
  const ranked = [...totals].filter(([, weight]) => weight >= HABIT_FROM).sort((a, b) => b[1] - a[1]);
  const usual = (habit: Habit) =>
    ranked
      .filter(([use]) => use.startsWith(`${habit} `))
      .filter(([, weight], place, [first]) => place < MOST_PLACES && weight >= SHARE_BESIDE * (first?.[1] ?? 0))
      .map(([use]) => use.slice(habit.length + 1));
  const checks = (["test", "lint", "typecheck", "build"] as const).flatMap((habit) => {
    const command = usual(habit).find((each) => isMost(reachOf(each)));
    return command ? [[habit, command]] : [];
  });
  const endings = [...new Set(code.map(endingsLike))].find((own) => isMost((path) => endingsLike(path) === own));
  const single = ["runner", "trunk", "changelog", "translations"] as const;
  const found = single.flatMap((habit) =>
    usual(habit)
      .slice(0, 1)
      .map((value) => [habit, value]),
  );
  return { ...Object.fromEntries([...checks, ...found]), docs: usual("docs"), code: usual("code"), endings };
}

/** Whether the check can cover a file, by its folder and its language. */
function reachOf(command: string): (path: string) => boolean {
  const { folder } = partsOfCheck(command);
  const endings = endingsCheckedBy(command);
  return (path) => (!folder || path.startsWith(`${folder}/`)) && (!endings || endingsLike(path) === endings);
}

/** From the checkout's root. Those outside it are left out. */
const editsIn = ({ session, work }: Worked) =>
  [...new Set(work.flatMap(({ files }) => files))]
    .map((file) => resolved("", pathWithin(checkoutOf(session), file)))
    .filter((path) => !OUTSIDE.test(path));

function weightsIn({ session, work }: Worked): Map<string, number> {
  const weights = new Map<string, number>();
  const add = (use: { habit: Habit; value: string; weight?: number }) => {
    const key = `${use.habit} ${use.value}`;
    weights.set(key, Math.min(MOST_FROM_A_SESSION, (weights.get(key) ?? 0) + (use.weight ?? 1)));
  };
  const root = resolved("", checkoutOf(session) ?? "");
  const steps = work.flatMap((each) => each.steps);
  for (const use of usesIn(steps, resolved("", session.worktree ?? root))) fromRoot(use, root).forEach(add);
  for (const { files } of work)
    files.flatMap((file) => placeOf(pathWithin(checkoutOf(session), file)) ?? []).forEach(add);
  return weights;
}

/** A check as it is typed at the checkout's root. One that ran elsewhere, or in a hidden folder, says nothing. */
function fromRoot(use: Use, root: string): Use[] {
  const { folder, value } = use;
  if (folder === undefined || folderKey(folder) === folderKey(root)) return [use];
  const below = folder.slice(root.length + 1);
  return isWithin(folder, root) && /^\w[\w./-]*$/.test(below) ? [{ ...use, value: `cd ${below} && ${value}` }] : [];
}
