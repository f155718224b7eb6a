import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { inert } from "./inert.ts";

const graphemes = new Intl.Segmenter();

/** Latin text and Oko's own marks, where each character takes one column. It spares splitting into graphemes. */
const NARROW = /^[ -~\u00a0-\u00ac\u00af-\u02ff…–│]*$/;

export const widthOf = (text: string) => (NARROW.test(text) ? text.length : stringWidth(text));

export const oneLine = (text: string) => inert(text).replace(/\s+/g, " ").trim();

/** One line of at most `width` columns. */
export function truncate(text: string, width: number): string {
  const line = oneLine(text.slice(0, width * 16));
  if (text.length <= width * 16 && widthOf(line) <= width) return line;
  let kept = "";
  let used = 0;
  for (const { segment } of graphemes.segment(line)) {
    used += widthOf(segment);
    if (used >= width) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

const WRAPPED_AT_ONCE = /[^\n]{1,2000}(?=\s|$)|[^\n]{1,2000}|^$/gmu;

/** At most `most` lines of at most `width` columns, the last ending in … if there was more. */
export function wrap(text: string, width: number, most = Number.POSITIVE_INFINITY): string[] {
  const source = inert(text).replaceAll("\t", "  ").trim();
  const lines: string[] = [];
  // In pieces, because the wrapping is slow on a very long line and most of one is never shown.
  for (const [piece] of source.matchAll(WRAPPED_AT_ONCE)) {
    const short = piece.length <= width && widthOf(piece) <= width;
    lines.push(...(short ? [piece.trimEnd()] : wrapAnsi(piece, width, { hard: true }).split("\n")));
    if (lines.length > most) return [...lines.slice(0, most - 1), truncate(`${lines[most - 1]} …`, width)];
  }
  return lines;
}
