import { groupBy } from "../../group-by.ts";
import { GENERIC, KNOWN_LESSONS } from "../known/library.ts";
import { chanceBy, logit, mean } from "./arithmetic.ts";
import { type Candidate, sentenceOf } from "./candidates.ts";
import { confidenceOf, type Group, type Member, turnsOf } from "./group.ts";
import { isNamed, recurs } from "./recognition.ts";
import { oddsOfComplaint, suspectsAmong } from "./suspects.ts";

/** Whether a suspect is an instance, and whether a group is a lesson. bench/lessons/fit.ts gives both. */
const INSTANCE = { base: -1.44, read: 0.4, complaint: 0.2, spelling: 12.55, meaning: 2.25 };
const LESSON = { base: 1.4, sure: 1.06, third: 0.16, complaint: 0.19, share: 0.4, routine: -1.19 };

/** The probability that a turn only reports that a fix did not work. */
const REPORT_FROM = 0.5;
/** Among many reports, one with no complaint in it is most often an error that is pasted as new work. */
const COMPLAINING = { from: 0.25, turns: 6 };
const INSTANCE_FROM = 0.13;
/** A turn is in a second lesson too when that is this likely, beside its likeliest. */
const SECOND_FROM = 0.7;
/** Doubtful turns join only while they leave the mean confidence so high, or while the group is so small. */
const DOUBTFUL = { mean: 0.8, turns: 5 };
/** Likeness shows that turns say one thing. Only the reader can say which lesson that is, so it must see it in one of them. */
const SEEN_FROM = 0.3;
const LESSON_FROM = 0.3;

/** Only the bundled reader gives one. */
const complaintOf = ({ turn }: Member) => turn.reading?.complaint ?? 1;

export function reportsAmong(candidates: readonly Candidate[]): Group {
  const members = candidates
    .map((turn) => ({ turn, confidence: (turn.meaning.known[GENERIC] ?? 0) * (1 - turn.meaning.lesson) }))
    .filter(({ confidence }) => confidence >= REPORT_FROM)
    .sort((a, b) => complaintOf(b) - complaintOf(a))
    .filter((member, place) => place < COMPLAINING.turns || complaintOf(member) >= COMPLAINING.from);
  return { known: GENERIC, members };
}

/** Each particular well-known lesson that the operator has. A turn is no surer than the lesson that it is in. */
export const knownGroupsIn = (candidates: readonly Candidate[]): Group[] =>
  recurringIn(candidates).flatMap((group) => {
    const chance = chanceBy(LESSON, signsOf(group, candidates.length));
    const scale = chance / confidenceOf(group);
    const members = group.members.map(({ turn, confidence }) => ({
      turn,
      confidence: Math.min(1, scale * confidence),
    }));
    return chance >= LESSON_FROM ? { ...group, members } : [];
  });

export function recurringIn(candidates: readonly Candidate[]): Group[] {
  const likely = suspectsAmong(candidates)
    .map(({ turn, known, signs }) => ({ turn, known, confidence: chanceBy(INSTANCE, signs) }))
    .filter(({ confidence }) => confidence >= INSTANCE_FROM)
    .sort((a, b) => b.confidence - a.confidence);
  const likeliest = new Map(likely.toReversed().map(({ turn, confidence }) => [turn, confidence]));
  const kept = likely.filter(({ turn, confidence }) => confidence >= SECOND_FROM * (likeliest.get(turn) ?? 0));
  const groups = [...groupBy(kept, ({ known }) => known).values()]
    .map((members) => ({ known: members[0]?.known, members: withoutDoubtful(members) }))
    .filter((group) => recurs(group) && isNamed(group) && (chancesIn(group)[0] ?? 0) >= SEEN_FROM);
  return withoutEchoes(groups);
}

/** Two lessons of the library can fit the same sentences. The one with more evidence then speaks for both. */
function withoutEchoes(groups: readonly Group[]): Group[] {
  const evidence = (group: Group) => confidenceOf(group) * group.members.length;
  const taken = new Set<string>();
  return groups
    .toSorted((a, b) => evidence(b) - evidence(a))
    .filter((group) => {
      const said = turnsOf(group).map((turn) => sentenceOf(turn, group.known));
      if (2 * said.filter((sentence) => taken.has(sentence)).length > said.length) return false;
      for (const sentence of said) taken.add(sentence);
      return true;
    });
}

/** `members` has the surest first. */
function withoutDoubtful(members: readonly Member[]): Member[] {
  let sum = 0;
  return members.filter(({ confidence }, place) => {
    sum += confidence;
    return place < DOUBTFUL.turns || sum >= DOUBTFUL.mean * (place + 1);
  });
}

/** The reader's own chances, the highest first. */
const chancesIn = ({ known = GENERIC, members }: Group) =>
  members.map(({ turn }) => turn.meaning.known[known] ?? 0).sort((a, b) => b - a);

export const signsOf = (group: Group, candidates: number) => ({
  sure: logit(confidenceOf(group)),
  third: logit(chancesIn(group)[2] ?? 0),
  complaint: mean(turnsOf(group).map(oddsOfComplaint)),
  share: Math.log(group.members.length / candidates),
  routine: Number(group.known !== undefined && KNOWN_LESSONS[group.known].routine === true),
});
