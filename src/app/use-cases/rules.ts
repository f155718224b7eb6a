import { join } from "node:path";
import * as z from "zod";
import { noPlace } from "../../domain/lessons/adoption.ts";
import { projectsOf } from "../../domain/lessons/lesson.ts";
import { Refusal } from "../../ports/refusal.ts";
import { withDiff } from "./shared/diff.ts";
import { absolute, placeOf } from "./shared/paths.ts";
import { type Context, flag, optionalText, text, useCase } from "./shared/use-case.ts";

/** Without `into`, the rule goes into the first file of its best place. */
const ADOPTION = { id: text, into: optionalText, text: optionalText };

/** Where a lesson's rule can go, the best place first. */
export const places = useCase({ id: text }, async ({ placement, lessons }, { id }) =>
  placement.placesFor(await lessons.find(id)),
);

async function fileFor(context: Context, id: string, into: string | undefined): Promise<string> {
  if (into !== undefined) return absolute(context, into);
  return (await places(context, { id })).into?.[0] ?? noPlace();
}

/** What `adopt` would do. It writes nothing. */
export const preview = useCase(ADOPTION, async (context, { id, into, text }) =>
  withDiff(await context.rules.preview(id, { into: await fileFor(context, id, into), text })),
);

/** With `shown`, the diff that the operator agreed to, any other change is refused. */
export const adopt = useCase({ ...ADOPTION, shown: optionalText }, async (context, { id, into, text, shown }) => {
  const adoption = await context.rules.adopt(id, { into: await fileFor(context, id, into), text }, async (change) => {
    const edit = withDiff(change);
    if (shown !== undefined && shown !== edit.diff) {
      throw new Refusal("diff-not-shown", "The change is not the one that was shown. Look at the diff again.");
    }
    if (edit.changed) await context.observer.editing(edit);
  });
  return withDiff(adoption);
});

export const reject = useCase({ id: text }, ({ rules }, { id }) => rules.reject(id));

/** It removes the lesson's guards too. A project that has moved is looked for in the working folder, and wherever a session ran. */
export const retire = useCase({ id: text, anyway: flag }, async (context, { id, anyway }) => {
  const projects = projectsOf([await placeOf(context, process.cwd()), ...(await context.catalogue.sessions())]);
  const { edits, merged, ...retired } = await context.rules.retire(id, {
    projects: [process.cwd(), ...projects],
    anyway,
  });
  const guards = (await context.guards.list()).guards.flatMap(({ name, lesson = "" }) =>
    [retired.id, ...merged].includes(lesson) ? name : [],
  );
  for (const name of guards) await context.guards.remove(name);
  return { ...retired, files: edits.map(withDiff), guards };
});

const USUAL_FILES = ["AGENTS.md", "CLAUDE.md"] as const;

/** For a front end that must not take a path from a request: every file that a lesson's rule can go into. */
export const files = useCase({ id: text }, async ({ placement, lessons }, { id }) => {
  const lesson = await lessons.find(id);
  const { places: all } = await placement.placesFor({ projects: projectsOf(lesson.sources) });
  const { into: best = [] } = await placement.placesFor(lesson);
  const usual = all.flatMap(({ project }) => (project ? USUAL_FILES.map((name) => join(project, name)) : []));
  const placed = all.flatMap((place) => place.files);
  return { best, files: [...new Set([...lesson.files, ...best, ...placed, ...usual])] };
});

/** For a front end that must not take a path from a request: a rule file of a project that has sessions here. */
export const fileIn = useCase(
  { id: text, project: text, file: z.enum(USUAL_FILES) },
  async ({ catalogue, environment }: Context, { id, project, file }) => {
    const here = (await catalogue.sessions()).filter(({ host }) => host === environment.host);
    if (here.some((session) => session.project === project)) return { into: join(project, file) };
    const way = `To name a file yourself: oko rules adopt ${id} --into FILE`;
    throw new Refusal("unknown-project", `No session on this machine was in ${project}. ${way}`);
  },
);
