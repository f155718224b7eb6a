import { oneLine, truncate, widthOf } from "./measure.ts";
import type { Span } from "./style.ts";

export interface Column {
  title: string;
  right?: boolean;
  /** It gives way when the table is too wide. */
  flexible?: boolean;
}

const GAP = 2;
const NARROWEST = 8;

/** Each row as padded spans that together fit the width. */
export function layOut(columns: readonly Column[], rows: readonly Span[][], width: number): Span[][] {
  const textOf = (span: Span | undefined) => (typeof span === "object" ? span.text : (span ?? ""));
  const titled = columns.some(({ title }) => title);
  const all = titled ? [columns.map(({ title }): Span => ({ text: title, style: "dim" })), ...rows] : rows;
  const widths = columns.map((_, index) =>
    all.reduce((widest, row) => Math.max(widest, widthOf(oneLine(textOf(row[index]).slice(0, width * 2)))), 0),
  );

  for (let excess = widths.reduce((sum, each) => sum + each + GAP, -GAP) - width; excess > 0; excess--) {
    const slack = widths.map((each, index) => (columns[index]?.flexible ? each - NARROWEST : 0));
    if (Math.max(...slack) <= 0) break;
    (widths[slack.indexOf(Math.max(...slack))] as number)--;
  }

  return all.map((row) =>
    columns.map(({ right }, index) => {
      const [span, room] = [row[index], widths[index] ?? 0];
      const text = truncate(textOf(span), room);
      const padding = " ".repeat(Math.max(0, room - widthOf(text)));
      const cell = " ".repeat(index > 0 ? GAP : 0) + (right ? padding + text : text + padding);
      return { text: cell, style: typeof span === "object" ? span.style : undefined };
    }),
  );
}
