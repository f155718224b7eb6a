import { useLayoutEffect } from "preact/hooks";
import type { Card } from "../../../../domain/fixes/board.ts";
import { UNEXPLAINED } from "../../../../domain/lessons/lesson.ts";
import { count } from "../../../cli/output/words.ts";
import { Scope, Tabs } from "../kit/filters.tsx";
import { NoMatch, OnceRead } from "../kit/nothing.tsx";
import { Empty } from "../kit/record.tsx";
import { Screen } from "../kit/screen.tsx";
import { Link, Problem } from "../kit/text.tsx";
import { Workbench } from "../kit/workbench.tsx";
import { amend, isFiltered, useAddress } from "../state/address.ts";
import { runningIn, useChores } from "../state/chores.ts";
import { useCursor } from "../state/cursor.ts";
import { useBoard } from "./board.ts";
import { BrokenRule, useBrokenRules } from "./broken.tsx";
import { CardDetail } from "./detail.tsx";
import { cardCalled, type Entry, proposalsIn, VIEWS } from "./entries.ts";
import { ProposedCauses, ProposedLesson } from "./proposals.tsx";
import { ROW_HEIGHT, Row } from "./row.tsx";
import { useVerdicts } from "./verdicts.ts";

export function LessonsScreen() {
  const { params } = useAddress();
  const { view = "", id } = params;
  const { data, error, stale, standsIn } = useBoard(params);
  const verdicts = useVerdicts(standsIn ? undefined : data);
  const broken = useBrokenRules(params, standsIn ? undefined : data);
  const showsOffers = view === "" || view === "proposed";

  // The lesson that the address names stays where it is, whatever the operator has just decided about it.
  const isShown = (card: Card) => card.id === id || VIEWS[view]?.[1](card, verdicts.of(card).length > 0);
  const awaitsVerdicts = view === "reviewed" && (standsIn || !verdicts.haveCome);
  // It would be first, and stay the current one while the real lessons come in above it.
  const isTooEarly =
    runningIn(useChores()) && data?.cards.every((card) => card.id === UNEXPLAINED) && id !== UNEXPLAINED;
  const cards = isTooEarly ? [] : (data?.cards ?? []);
  const entries: Entry[] | undefined =
    data && !awaitsVerdicts
      ? [
          ...(showsOffers ? proposalsIn(data) : []),
          ...cards.filter(isShown).map((card) => ({ id: card.id, card })),
          ...(showsOffers ? broken : []),
        ]
      : undefined;
  const cursor = useCursor(entries, (entry) => entry.id, stale && !(standsIn && !id));
  const meant = cursor.missing && cardCalled(cursor.missing, cards)?.id;
  useLayoutEffect(() => {
    if (meant) amend({ id: meant });
  }, [meant]);

  const tools = (
    <>
      <Tabs
        name="view"
        label="Lessons to show"
        choices={Object.entries(VIEWS).map(([name, [label]]) => [name, label])}
      />
      <Scope />
    </>
  );
  const unread = data?.unread ? ` Oko has yet to read ${count(data.unread, "prompt")}.` : "";
  const aside = (
    <p class="lede">
      What your agents keep doing, the most worth fixing first.{standsIn ? " Looking for what is new…" : unread}
    </p>
  );
  const empty = isFiltered(params) ? <NoMatch noun="lesson" /> : <NoLessons />;
  return (
    <Screen title="Lessons" aside={aside} tools={tools} error={error ?? verdicts.error}>
      {data?.unreadable.map(({ source, cause }) => (
        <Problem key={source} error={{ message: `Left out ${source}: ${cause}` }} />
      ))}
      {!data && !error && <OnceRead>{null}</OnceRead>}
      <Workbench
        noun="lesson"
        cursor={cursor}
        rowHeight={ROW_HEIGHT}
        row={(entry) => <Row entry={entry} reviews={"card" in entry ? verdicts.of(entry.card) : []} />}
        empty={empty}
      >
        {(entry) => {
          if ("causes" in entry) return <ProposedCauses causes={entry.causes} />;
          if ("proposal" in entry) return <ProposedLesson proposal={entry.proposal} cards={cards} />;
          if ("broken" in entry) return <BrokenRule offer={entry.broken} />;
          return <CardDetail card={entry.card} cards={cards} reviews={verdicts.of(entry.card)} />;
        }}
      </Workbench>
    </Screen>
  );
}

const NoLessons = () => (
  <OnceRead>
    <Empty title="No lessons yet">
      <p>
        A lesson is something that you had to say in several sessions, or a cause that you named in{" "}
        <Link to="/frustration">Frustration</Link>. Oko has found none.
      </p>
    </Empty>
  </OnceRead>
);
