import { NO_HABITS } from "../../history/habits.ts";
import { normalise } from "../../text/normalise.ts";
import { facetsIn } from "../known/facets.ts";
import { KNOWN_GUARDS } from "../known/guards.ts";
import { GENERIC, isKnown, KNOWN_LESSONS, type KnownId } from "../known/library.ts";
import { type Clearest, clearest, isStanding } from "../wording/clearest.ts";
import { particularsOf } from "../wording/particulars.ts";
import { areOpposed } from "../wording/refusals.ts";
import { mean } from "./arithmetic.ts";
import { sentenceOf } from "./candidates.ts";
import { confidenceOf, type Group, sessionsOf, turnsOf } from "./group.ts";

/** The mean confidence of a lesson's turns. */
const LESSON_FROM = 0.5;
/** What the reader must give a cluster's turns on average: to name it, and to be believed with no other evidence. */
const KNOWN_FROM = { likely: 0.15, sure: 0.35 };
/** How much of a sentence's spelling the other turns must share: for it to speak for them, and to be the same rule. */
const AGREED_FROM = { likely: 0.3, sure: 0.55 };
/** Fewer sessions can be chance, unless the operator stated a rule. */
const RECURS_FROM = 3;
const NO_CHORE_FROM = 0.5;

/** It has either a well-known lesson or a rule. */
export type Worded = Group & { rule?: string };

/** The same words again and again can be a chore, unless the reader takes them for a lesson. */
export function recurs(group: Group): boolean {
  const turns = turnsOf(group);
  if (sessionsOf(turns) < RECURS_FROM) return false;
  const wordings = new Set(turns.map(({ sentence }) => normalise(sentence)));
  return wordings.size >= RECURS_FROM || mean(turns.map(({ meaning }) => meaning.lesson)) >= NO_CHORE_FROM;
}

/** Whether its sentences name what its well-known lesson needs them to. */
export function isNamed(group: Group): boolean {
  const names = group.known && KNOWN_LESSONS[group.known].names;
  return !names || facetsIn(turnsOf(group).map((turn) => sentenceOf(turn, group.known))).includes(names);
}

const shareOf = ({ members }: Group, id: KnownId) => mean(members.map(({ turn }) => turn.meaning.known[id] ?? 0));

export const isSurely = (group: Group, id: KnownId) => shareOf(group, id) >= KNOWN_FROM.sure;

/** The cluster as a well-known lesson, as one in the operator's own words, or as none. */
export function lessonIn(cluster: Group): Worded[] {
  if (confidenceOf(cluster) < LESSON_FROM) return [];
  const read = new Set(turnsOf(cluster).flatMap(({ meaning }) => Object.keys(meaning.known).filter(isKnown)));
  const [known = GENERIC] = [...read].sort((a, b) => shareOf(cluster, b) - shareOf(cluster, a));
  const share = shareOf(cluster, known);
  const own = clearest(cluster);
  if (!recurs(cluster) && !isStatedAgain(cluster, own, known)) return [];

  const sentences = turnsOf(cluster).map(({ sentence }) => sentence);
  const particulars = particularsOf(known, sentences, NO_HABITS);
  const fits = share >= KNOWN_FROM.likely && isNamed({ ...cluster, known });
  // Oko's rule says less than a rule that the operator keeps stating, and is better only where it brings a guard.
  const isStated = own && isStanding(own.text) && own.agreed >= Math.min(AGREED_FROM.sure, share);
  const yields = !fits || (isStated && !(share >= KNOWN_FROM.sure && KNOWN_GUARDS[known]?.(particulars)));
  if (yields && own && own.agreed >= AGREED_FROM.likely) return [{ ...cluster, rule: own.text }];
  return fits && known !== GENERIC ? [{ ...cluster, known }] : [];
}

function isStatedAgain(cluster: Group, own: Clearest | undefined, known: KnownId): boolean {
  const turns = turnsOf(cluster);
  if (!own || turns.some(({ sentence }) => areOpposed(own.text, sentence))) return false;
  return own.agreed >= AGREED_FROM.sure || turns.every(({ meaning }) => (meaning.known[known] ?? 0) >= KNOWN_FROM.sure);
}
