import type { InferResponseType } from "hono/client";
import type { Card } from "../../../../domain/fixes/board.ts";
import type { WaitingLesson } from "../../../../domain/fixes/proposals.ts";
import type { GuardOffer } from "../../../../domain/lessons/guard-offers.ts";
import { UNEXPLAINED } from "../../../../domain/lessons/lesson.ts";
import type { api } from "../state/api.ts";

export type Board = InferResponseType<typeof api.lessons.board.$get>;
export type WaitingCause = Board["waiting"]["causes"][number];

/** A row of the list. */
export type Entry = { id: string } & (
  | { card: Card }
  | { proposal: WaitingLesson }
  | { causes: WaitingCause[] }
  | { broken: GuardOffer }
);

export const isSetAside = ({ lesson, guard }: Card) =>
  !guard && (lesson?.status === "rejected" || lesson?.status === "retired");

export const isFixed = ({ rules, guard }: Card) => rules.length > 0 || guard !== undefined;

const needsFix = ({ id, lesson, guard }: Card) =>
  id !== UNEXPLAINED &&
  !guard &&
  (lesson?.status === "ignored" || (lesson?.status === "proposed" && lesson.answered < lesson.count));

/** The tabs, by their names in the address. */
export const VIEWS: Record<string, [label: string, shows: (card: Card, isReviewed: boolean) => boolean]> = {
  "": ["Current", (card) => !isSetAside(card)],
  proposed: ["To fix", needsFix],
  adopted: ["Adopted", isFixed],
  reviewed: ["Did it hold?", (_, isReviewed) => isReviewed],
  aside: ["Set aside", isSetAside],
};

/** What agents have proposed comes first, since it waits for the operator. */
export const proposalsIn = ({ waiting: { lessons, causes } }: Board): Entry[] => [
  ...lessons.map((proposal) => ({ id: `proposal:${proposal.id}`, proposal })),
  ...(causes.length > 0 ? [{ id: "proposal:causes", causes }] : []),
];

export function titleOf({ id, lesson, rules, guard }: Card): string {
  return lesson?.title ?? lesson?.action ?? rules.find(({ rule }) => rule)?.rule ?? guard?.say ?? id;
}

/** As in the commands: by a start that only one has, with or without its kind, or by an id that was merged into it. */
export function cardCalled(typed: string, cards: readonly Card[]): Card | undefined {
  const starts = (id: string) => id.startsWith(typed) || id.startsWith(typed, id.indexOf(":") + 1);
  const [card, another] = cards.filter(({ id, lesson }) => [id, ...(lesson?.merged ?? [])].some(starts));
  return another ? undefined : card;
}
