import { groupBy } from "../../../domain/group-by.ts";
import { shortId } from "../../../domain/ids.ts";
import type { JudgedLesson } from "../../../domain/lessons/standing.ts";
import { isUnexplained } from "../../../domain/moments/moment.ts";
import type { Survey } from "../../../ports/transcripts.ts";
import type { Oko } from "../../use-cases/facade.ts";
import type { Page } from "../output/page.ts";
import { bold, dim, green } from "../output/style.ts";
import { count, number } from "../output/words.ts";
import { windows } from "./activity.ts";
import { alreadyWritten, INDENT, lessonEvidence } from "./lessons.ts";
import { momentCards, summaryLine } from "./moments.ts";
import { outcomeLines } from "./review.ts";
import { syncProblems } from "./sync.ts";

type Overview = Awaited<ReturnType<Oko["overview"]["report"]>>;

const MOMENTS_SHOWN = { besideLessons: 2, alone: 5 };

function fixOf({ status, action, guard }: JudgedLesson): string {
  if (status === "ignored") return "The rule alone does not hold. Try a guard on your history.";
  return guard ? `${action} A guard may help too.` : action;
}

function lessonsPart(page: Page, { lessons, more_lessons, beyond_guards }: Overview): void {
  if (lessons.length > 0) page.heading("What your agent keeps doing");
  else page.gap().text("Nothing that you keep having to say is waiting for a fix.");
  for (const [index, lesson] of lessons.entries()) {
    lessonEvidence(page, lesson, `${index + 1}.`).text(fixOf(lesson), { lead: green(`${INDENT}Fix: `), lines: 4 });
  }
  if (more_lessons > 0) page.gap().text(dim(`and ${number(more_lessons)} more`), { lead: INDENT });
  if (beyond_guards.length > 0) page.heading("Written down, and you still have to say it");
  for (const lesson of beyond_guards) {
    page
      .quote(lesson.written?.rule ?? "", 2, INDENT.length)
      .text(dim(alreadyWritten(page, lesson) ?? ""), { lead: INDENT });
  }
}

export function overviewView(page: Page, report: Overview): void {
  const { sync, found, looked_in, activity, summary, lessons } = report;
  if (looked_in) nothingFound(page, looked_in);
  else {
    const turns = found.reduce((sum, { operator_turns }) => sum + operator_turns, 0);
    const sessions = found.reduce((sum, each) => sum + each.sessions, 0);
    const agents = found.map((each) => `${each.agent} ${number(each.sessions)}`).join(", ");
    page.text(dim(`${count(turns, "operator turn")} in ${count(sessions, "session")} (${agents})`));
    lessonsPart(page, report);
    outcomeLines(page, report.fixes, report.came_back);
    windows(page.heading("Activity"), activity);
    page.gap().text(bold(summary.recorded > 0 ? summaryLine(summary) : "No moment of lost patience was found."));
    const moments = report.moments.slice(0, MOMENTS_SHOWN[lessons.length > 0 ? "besideLessons" : "alone"]);
    momentCards(page, moments);
    const earlier = summary.recorded - moments.length;
    if (earlier > 0) page.gap().line(dim(`  and ${number(earlier)} earlier`));
  }
  syncProblems(page, sync);
  page.next(nextCommand(report));
}

function nextCommand({ lessons, came_back, looked_in, moments, summary }: Overview): string {
  if (lessons.length > 0) return "fix";
  if (came_back.length > 0) return "rules review";
  if (looked_in) return "demo";
  const unexplained = moments.find(isUnexplained);
  if (unexplained) return `frustration show ${shortId(unexplained.id)}`;
  return summary.unanswered > 0 ? "frustration list --open" : "activity";
}

function nothingFound(page: Page, places: Survey["places"]): void {
  page.line(bold("No sessions found. Oko looked in:"));
  page.fields(
    [...groupBy(places, ({ agent }) => agent)].map(([agent, own]) => [
      agent,
      own.map(({ path }) => page.path(path)).join("\n"),
    ]),
  );
  page.gap().text("To index transcripts kept elsewhere: oko index sync PATH");
  page.text("To see what Oko does on sample sessions, run the demo.");
}
