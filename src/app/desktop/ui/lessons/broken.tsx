import type { GuardOffer } from "../../../../domain/lessons/guard-offers.ts";
import { effectOf } from "../../../cli/views/backtest-words.ts";
import { DeedButton } from "../kit/button.tsx";
import { scopeOf } from "../kit/filters.tsx";
import { Facts, Heading, Section } from "../kit/record.tsx";
import type { Params } from "../state/address.ts";
import { api } from "../state/api.ts";
import { runningIn, useChores } from "../state/chores.ts";
import { useOverview } from "../state/overview.ts";
import { useTrial } from "../state/trial.ts";
import { BacktestResult } from "./backtest.tsx";
import type { Board, Entry } from "./entries.ts";
import { Checks } from "./guard.tsx";
import { saving } from "./guard-form.tsx";

const replayed = new Map<string, { broken: GuardOffer[] }>();

/** The written rules that the agent breaks unnoticed. Finding them replays the history, so they come after the lessons. */
export function useBrokenRules(params: Params, board?: Board): Entry[] {
  const query = scopeOf(params);
  const isTooEarly = runningIn(useChores());
  const guards = board?.cards.flatMap(({ guard }) => guard?.name ?? []) ?? [];
  const { data } = useTrial(
    JSON.stringify([query, guards, useOverview()?.sessions]),
    board && !isTooEarly ? (options) => api.lessons.broken.$get({ query }, options) : undefined,
    replayed,
  );
  // Under this id the guard is listed once it is added, so the row stays the current one.
  const open = data?.broken.filter(({ guard }) => !guards.includes(guard.name)) ?? [];
  return open.map((broken) => ({ id: `guard:${broken.guard.name}`, broken }));
}

export function BrokenRule({ offer: { guard, backtest, written } }: { offer: GuardOffer }) {
  const declining = { ...saving({ ...guard, mode: "off" }, false), told: "The guard is kept, and switched off." };
  return (
    <>
      <Heading title={guard.say}>You wrote this rule, and the agent breaks it.</Heading>
      <Facts of={{ File: `${written?.file}:${written?.line}` }} />
      <Section title="Guard">
        <p class="rule">{effectOf(guard)}</p>
        <BacktestResult of={{ data: backtest, stale: false }} />
        <Checks of={guard} />
        <div class="actions">
          <DeedButton look="primary" deed={saving(guard, false)}>
            Add the guard
          </DeedButton>
          <DeedButton look="quiet" deed={declining}>
            Never
          </DeedButton>
        </div>
      </Section>
    </>
  );
}
