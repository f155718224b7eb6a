import { isCode, isTest } from "../../signals/paths.ts";

export type PlaceHabit = "changelog" | "docs" | "translations" | "code";

export const OUTSIDE = /^(?:[/~]|\.\.|[a-z]:)/i;
const CHANGELOG = /^(?:.*\/)?(?:(?:changelog|changes|history|release[-_]notes)\.(?:md|rst|txt)$|\.changeset\/)/i;
const DOCS = /^(?:readme\.\w+$|(?:[^/.][^/]*\/){0,2}?(?:docs?|docs-site|documentation)\/(?=.*\.(?:mdx?|rst|adoc)$))/i;
/** What an agent writes down for itself is no part of the manual. */
const NOTES = /(?:^|\/)(?:plans?|specs?|superpowers|research|thoughts|reviews?|brainstorms?)\//i;
const TRANSLATIONS = /^(?:.*\/)?(?:locales?|i18n|l10n|translations)\//i;

/** Which part of the project an edit is in. The path is from the project's root. */
export function placeOf(file: string): { habit: PlaceHabit; value: string } | undefined {
  const path = file.replaceAll("\\", "/").replace(/^\.\//, "");
  if (OUTSIDE.test(path)) return undefined;
  const places = {
    changelog: CHANGELOG.exec(path)?.[0],
    translations: TRANSLATIONS.exec(path)?.[0],
    docs: NOTES.test(path) ? undefined : DOCS.exec(path)?.[0],
    code: isCode(path) && !isTest(path) ? /^[^/.][^/]*\//.exec(path)?.[0] : undefined,
  };
  const [habit, value] = Object.entries(places).find(([, place]) => place) ?? [];
  return value ? { habit: habit as PlaceHabit, value } : undefined;
}
