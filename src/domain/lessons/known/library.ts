import { CHECKING } from "./checking.ts";
import { CODE } from "./code.ts";
import { CONDUCT } from "./conduct.ts";
import { DESIGN } from "./design.ts";
import type { KnownLesson } from "./known-lesson.ts";
import { METHOD } from "./method.ts";
import { REPOSITORY } from "./repository.ts";

const LIBRARY = { ...CHECKING, ...REPOSITORY, ...CODE, ...CONDUCT, ...METHOD, ...DESIGN };

/** The names under which the reader recognises them. Lesson ids are made of these, so they must never change. */
export type KnownId = keyof typeof LIBRARY;

export const KNOWN_LESSONS: Record<KnownId, KnownLesson> = LIBRARY;

export const isKnown = (id: string): id is KnownId => Object.hasOwn(LIBRARY, id);

/** Plain reports that a fix did not work. They are the commonest lesson, and the one that says least. */
export const GENERIC: KnownId = "still-broken";

/** The lessons of a family are often sides of one habit. */
const FAMILIES: KnownId[][] = [
  ["stale-docs", "stale-plan", "unrecorded-findings"],
  ["guessed-apis", "no-research"],
  ["no-self-review", "missed-places"],
  ["crashing-code", "untried-work"],
  ["premature-edits", "unplanned-work"],
];

export const areOfOneFamily = (one?: KnownId, other?: KnownId) =>
  FAMILIES.some((family) => one && other && family.includes(one) && family.includes(other));
