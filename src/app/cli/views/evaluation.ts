import type { EvaluationReport } from "../../../domain/readings/evaluation/evaluation.ts";
import type { Score } from "../../../domain/readings/evaluation/scores.ts";
import type { View } from "../cli.ts";
import { bold, dim, yellow } from "../output/style.ts";
import { count, number } from "../output/words.ts";

/** Below this, one message moves recall by more than a tenth. */
const FEWEST_POSITIVES = 10;

const figure = (value: number | null, digits = 2) => value?.toFixed(digits) ?? "-";
const columns = (first: string, ...rest: string[]) => [
  { title: first, flexible: true },
  ...rest.map((title) => ({ title, right: true })),
];
const SCORE = ["Rows", "Positives", "Found", "False", "Precision", "Recall", "F1"];

function scoreRow(name: string, score: Score, shown = true): string[] {
  const counts = [score.rows, score.positives, score.found, score.false_alarms].map(number);
  return [name, ...counts, ...[score.precision, score.recall, score.f1].map((value) => figure(shown ? value : null))];
}

export const evaluationView: View<EvaluationReport & { warning?: string }> = (page, report) => {
  const { model, rows, borderline, failed, failures, kind, calibration, speed, warning } = report;
  page.text(bold(`${model} on ${count(rows, "message")}`));
  page.text(
    dim(`${figure(speed.turns_per_second, 1)} a second; ${number(borderline)} borderline, scored for kind only`),
  );
  if (warning) page.text(yellow(warning));
  if (failed > 0) page.text(yellow(`It failed on ${number(failed)}, which count as not found (${failures[0]}).`));

  const parts = [{ lang: "not English", ...report.not_english }, ...report.by_language].filter((part) => part.rows > 0);
  page
    .heading("Frustration")
    .table(columns("", ...SCORE), [
      scoreRow("all", report.frustration),
      ...parts.map((part) => scoreRow(part.lang, part, part.positives >= FEWEST_POSITIVES)),
    ]);
  page.text(dim(`A part with fewer than ${FEWEST_POSITIVES} positives shows its counts only.`), { lead: "  " });

  if (kind.macro_f1 !== null) {
    page.heading(`Kind: macro F1 ${figure(kind.macro_f1)}`);
    page.table(
      columns("", ...SCORE),
      kind.by_kind.map((each) => scoreRow(each.kind, each)),
    );
  }
  page
    .heading(`Calibration: mean gap ${figure(calibration.ece, 3)}, Brier score ${figure(calibration.brier, 3)}`)
    .table(
      columns("Confidence", "Rows", "Mean", "Frustrated"),
      calibration.bins.map((bin) => [
        `${figure(bin.from, 1)} to ${figure(bin.to, 1)}`,
        number(bin.rows),
        figure(bin.confidence),
        figure(bin.frustrated),
      ]),
    );
  page.next("tasks read --again --dry-run");
};
