import type { ComponentChildren } from "preact";
import type { Lesson } from "../../../../domain/lessons/lesson.ts";
import { count } from "../../../cli/output/words.ts";
import { Quote } from "../kit/quote.tsx";
import { Badge } from "../kit/text.tsx";
import { type Entry, titleOf } from "./entries.ts";
import { Change } from "./reviews.tsx";
import { Standing } from "./standing.tsx";
import type { Verdict } from "./verdicts.ts";

export const ROW_HEIGHT = 84;

const quoteOf = (lesson?: Lesson) => lesson?.quotes?.[0]?.text ?? lesson?.sources.at(-1)?.sentence;

export function Row({ entry, reviews }: { entry: Entry; reviews: Verdict[] }) {
  if ("causes" in entry) {
    return (
      <Lines title={`A cause for ${count(entry.causes.length, "moment")}`} quote={entry.causes[0]?.quote}>
        <Proposer names={entry.causes.map(({ by }) => by)} />
      </Lines>
    );
  }
  if ("proposal" in entry) {
    const { lesson, by } = entry.proposal;
    return (
      <Lines title={lesson.title ?? lesson.action} quote={quoteOf(lesson)}>
        <Proposer names={[by]} />
      </Lines>
    );
  }
  if ("broken" in entry) {
    const { guard, backtest } = entry.broken;
    return (
      <Lines title={guard.say}>
        <span>
          <Badge tone="active">Written, and broken</Badge>
        </span>
        <span>{count(backtest.sessions, "session")}</span>
      </Lines>
    );
  }
  const { card } = entry;
  // The latest fix is the one that is on trial.
  const review = reviews.toSorted((a, b) => a.at.localeCompare(b.at)).at(-1);
  return (
    <Lines title={titleOf(card)} quote={quoteOf(card.lesson)}>
      <span>
        <Standing of={card} /> {review && <Change of={review} />}
      </span>
      {card.lesson && <span>{count(card.lesson.sessions ?? 0, "session")}</span>}
    </Lines>
  );
}

const Proposer = ({ names }: { names: string[] }) => (
  <span>
    <Badge tone="active">{`Proposed by ${[...new Set(names)].join(" and ")}`}</Badge>
  </span>
);

const Lines = ({ title, quote, children }: { title: string; quote?: string; children: ComponentChildren }) => (
  <>
    <span class="line">
      <strong dir="auto">{title}</strong>
    </span>
    {quote && <Quote text={quote} size="brief" />}
    <span class="line">{children}</span>
  </>
);
