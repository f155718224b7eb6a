import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { Edit } from "../../../domain/lessons/adoption.ts";
import type { Page } from "../output/page.ts";
import { dim, green, red } from "../output/style.ts";

export const diffOf = ({ file, before, after }: Edit) =>
  before === after
    ? ""
    : createTwoFilesPatch(file, file, before, after, undefined, undefined, {
        context: 2,
        headerOptions: FILE_HEADERS_ONLY,
      });

/** The record with a unified diff in place of the file's two texts. */
export function withDiff<T extends Edit>(edit: T): Omit<T, "before" | "after"> & { diff: string } {
  const { before: _before, after: _after, ...rest } = edit;
  return { ...rest, diff: diffOf(edit) };
}

export function showDiff(page: Page, { file, diff }: { file: string; diff: string }): Page {
  page.heading(page.path(file));
  for (const line of diff.trimEnd().split(/\r?\n/).slice(2)) {
    const style = line.startsWith("+") ? green : line.startsWith("-") ? red : dim;
    if (line.startsWith("@@")) page.line(dim(line));
    else page.text(style(line.slice(1)), { lead: style(`${line.slice(0, 1)} `) });
  }
  return page;
}
