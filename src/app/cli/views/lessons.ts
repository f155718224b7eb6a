import { shortId } from "../../../domain/ids.ts";
import { type Lesson, UNEXPLAINED, type Unreadable } from "../../../domain/lessons/lesson.ts";
import type { JudgedLesson } from "../../../domain/lessons/standing.ts";
import { projectName } from "../../../domain/sessions/paths.ts";
import { shellWord } from "../../../ports/typed-steps.ts";
import type { Oko } from "../../use-cases/facade.ts";
import type { View } from "../cli.ts";
import type { Page } from "../output/page.ts";
import { bold, dim, yellow } from "../output/style.ts";
import { count, day } from "../output/words.ts";

const SOURCES_SHOWN = 3;
export const INDENT = "   ";

/** "In 12 sessions of shop, last on 3 March." */
function howOften({ sessions, sources, projects, last_at }: Lesson): string {
  const names = [...new Set(projects.map(projectName))];
  const place =
    names.length > 2 ? ` of ${names.length} projects` : names.length > 0 ? ` of ${names.join(" and ")}` : "";
  const amount = sessions ?? new Set(sources.map(({ session_id }) => session_id)).size;
  return `In ${count(amount, "session")}${place}${last_at ? `, last on ${day(last_at)}` : ""}.`;
}

/** "You wrote this rule on 3 March, and had to say it 6 times since." */
export function alreadyWritten(page: Page, { written }: Lesson): string | undefined {
  if (!written) return undefined;
  const { file, line, at, since } = written;
  const place = `${page.path(file)}:${line}`;
  if (!at) return `${place} already says so.`;
  const again = since?.times ? `, and had to say it ${count(since.times, "time")} since` : "";
  return `You wrote this rule on ${day(at)} (${place})${again}.`;
}

/** What the agent does, how often, and the operator's words. `label` stands in the margin. */
export function lessonEvidence(page: Page, lesson: Lesson, label = ""): Page {
  page.gap().text(bold(lesson.title ?? lesson.explanation), { lead: label.padEnd(INDENT.length), lines: 3 });
  page.text(dim(howOften(lesson)), { lead: INDENT });
  for (const { text } of lesson.quotes ?? []) page.quote(text, 2, INDENT.length);
  const written = alreadyWritten(page, lesson);
  return written
    ? page.text(yellow(written), { lead: INDENT }).quote(lesson.written?.rule ?? "", 2, INDENT.length)
    : page;
}

function card(page: Page, lesson: JudgedLesson, withCommands = true): void {
  const { id, status, explanation, action, written, guard, projects, files, sources, answered } = lesson;
  const commands = [...new Set(sources.map(({ inspect }) => inspect).reverse())];
  const more =
    commands.length > SOURCES_SHOWN
      ? [`and ${commands.length - SOURCES_SHOWN} more: ${page.command(`rules show ${shellWord(id)}`)}`]
      : [];
  const paths = (list: readonly string[]) => list.map((path) => page.path(path)).join("\n") || undefined;
  lessonEvidence(page, lesson).fields(
    [
      ["Id", id],
      ["Why", lesson.title && !lesson.quotes?.length ? explanation : undefined],
      [id === UNEXPLAINED ? "To do" : "Rule", written ? undefined : action],
      ["Guard", guard?.name],
      ["Status", status === "proposed" || status === "ignored" ? undefined : status],
      ["Answered", answered > 0 ? `${answered} of ${lesson.count}` : undefined],
      ["Projects", paths(projects)],
      ["Held in", written ? undefined : paths(files)],
      ["Inspect", withCommands ? dim([...commands.slice(0, SOURCES_SHOWN), ...more].join("\n")) : undefined],
    ],
    INDENT.length,
  );
}

export const lessonView: View<JudgedLesson> = (page, lesson) => {
  card(page, { ...lesson, quotes: [] }, false);
  for (const { session_id, ordinal, at, sentence, inspect } of lesson.sources.toReversed()) {
    page.gap().line(INDENT, bold(`${shortId(session_id)}:${ordinal}`), dim(`  ${day(at)}`));
    if (sentence) page.quote(sentence, 4, INDENT.length);
    else page.line(INDENT, dim(inspect));
  }
  page.next(`fix ${shellWord(lesson.id)}`);
};

export function unreadableSources(page: Page, unreadable: readonly Unreadable[]): void {
  if (unreadable.length > 0)
    page.gap().line(yellow(`${count(unreadable.length, "source")} could not be read, so this is incomplete:`));
  for (const { source, cause } of unreadable) page.text(`${source}: ${cause}`, { lead: "  " });
}

export const digestView: View<Awaited<ReturnType<Oko["lessons"]["digest"]>>> = (
  page,
  { proposals, ignored, decided = [], unreadable, first },
) => {
  if (proposals.length > 0) page.line(bold(count(proposals.length, "proposal")));
  else page.text("Nothing to propose. A lesson is something that you had to say in several sessions.");
  for (const lesson of proposals) card(page, lesson);
  if (ignored.length > 0) page.heading(`${count(ignored.length, "rule")} written down, and ignored by the agent`);
  for (const lesson of ignored) card(page, lesson);
  if (decided.length > 0) page.heading(`${count(decided.length, "lesson")} decided`);
  for (const lesson of decided) card(page, lesson);
  unreadableSources(page, unreadable);

  if (first) page.next(`rules adopt ${first.id} --into ${first.into ? page.typedPath(first.into) : "AGENTS.md"}`);
  else page.next(ignored.length > 0 ? "fix" : proposals.length > 0 ? "frustration list --unexplained" : "rules review");
};
