import type { Beat, Card } from "../../../../domain/fixes/board.ts";
import { FEWEST_SESSIONS } from "../../../../domain/lessons/review/change.ts";
import type { Reviewed } from "../../../../domain/lessons/review/review.ts";
import type { Instant } from "../../../../ports/clock.ts";
import { count, number } from "../../../cli/output/words.ts";
import { day } from "../kit/text.tsx";

const MOST_BARS = 60;

type Fix = [at: Instant | undefined, name: string];

const fixesOf = ({ lesson, rules, guard }: Card, reviews: readonly Reviewed[]): Fix[] => [
  [lesson?.written?.at, "your rule"],
  ...rules.map(({ at }): Fix => [at, "rule"]),
  [guard?.added_at, "guard"],
  ...reviews.flatMap(({ kind, at }): Fix[] => (kind === "answer" ? [[at, "answer"]] : [])),
];

const saidIn = (sessions: readonly Beat[]) => sessions.filter(([, said]) => said > 0).length;
const dayOf = (session?: Beat) => session && day(new Date(session[0]));

/** The sessions in their order, so that a pause in the work does not look like a fix. No bar reaches across a fix. */
export function Timeline({ card, reviews }: { card: Card; reviews: Reviewed[] }) {
  const { sessions } = card;
  if (sessions.length < FEWEST_SESSIONS) return null;

  const marks = new Map<number, Set<string>>();
  for (const [at, name] of fixesOf(card, reviews)) {
    const place = at && sessions.filter(([started_at]) => started_at <= at).length;
    if (typeof place === "number") marks.set(place, new Set(marks.get(place)).add(name));
  }
  const size = Math.ceil(sessions.length / MOST_BARS);
  const bars: { from: number; own: Beat[] }[] = [];
  for (const [from, session] of sessions.entries()) {
    const last = bars.at(-1);
    if (last && last.own.length < size && !marks.has(from)) last.own.push(session);
    else bars.push({ from, own: [session] });
  }
  const places = [...marks.keys()].sort((a, b) => a - b);
  const mark = (place: number) =>
    marks.has(place) && (
      <span class="fix">
        <span class="mark">{places.indexOf(place) + 1}</span>
      </span>
    );

  const told = `It came up in ${number(saidIn(sessions))} of ${count(sessions.length, "session")}`;
  return (
    <figure class="timeline">
      <div aria-hidden="true" class={marks.size > 0 ? "bars marked" : "bars"}>
        {bars.map(({ from, own }) => (
          <>
            {mark(from)}
            <span class="beat" title={`${dayOf(own[0])}: in ${saidIn(own)} of ${count(own.length, "session")}`}>
              <span style={{ height: `${(100 * saidIn(own)) / own.length}%` }} />
            </span>
          </>
        ))}
        {mark(sessions.length)}
      </div>
      <figcaption>
        <span>
          {told}, {dayOf(sessions[0])} to {dayOf(sessions.at(-1))}
        </span>
        {places.map((place, index) => (
          <span key={place}>
            <span class="mark">{index + 1}</span> {[...(marks.get(place) ?? [])].join(" and ")}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
