import type { EditEvent } from "../../ports/events.ts";
import { type LineChanges, lineChanges } from "./assertions.ts";
import { isSetting, isTest } from "./paths.ts";

const TEXT = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(?<=>)[^<>{}]+(?=<)/g;
/** Words for people, or the classes of an element. A path, a key, a command or a query is logic. */
const LABEL = /^(?!.*(?:[$\\=]|\w[/_]\w|\b(?:SELECT|WHERE)\b))(?:.* |["']?[\p{Lu}\p{Lo}][^A-Z]|["']#)/u;
/** A tag, an attribute, a line of text between tags, a rule of a style sheet, or the import of a component. */
const MARKUP = /^(?:<|\/?>|\{\/\*|[\w:-]+=["'{]|[a-z-]+: [^;(]+;$|[\p{Lu}\p{Lo}][^=;(){}]*$|import |[(){}[\],;]+$)/u;
const BEHAVIOUR = /=>|\bon[A-Z]\w+=|\bv-(?:if|for|on)|@click/;
const HAS_MARKUP = /\.(?:[jt]sx|vue|svelte|astro|erb)$/;

const LOGS = /^(?:console\.\w+|print(?:ln!?)?|puts|fmt\.Print\w*|s?log(?:ger|ging)?\.\w+)\(.*\);?$/;
/** An entry of a table, or a bracket. */
const DATA = /^(?:["'\w-]+: ?(?:["'][^"']*["']|[\d.]+|true|false|null)?|[(){}[\]]*),?;?$/;
const TOKEN = /[\p{L}\p{N}]+(?:\.\d+)?/gu;
const MOST_DICTATED = 2;

/** From so many new lines of logic on, a change needs a check whatever it was for. */
export const SUBSTANTIAL = 5;

/**
 * How many lines of logic an edit brings, and 1 if it only takes some away. Nobody would run a check for an edit of
 * size 0. `asked` is the operator's request.
 */
export function sizeOf(edit: EditEvent, asked: string): number {
  if (isSetting(edit.path)) return 0;
  if (edit.before === "" || isTest(edit.path)) return SUBSTANTIAL;
  const changes = lineChanges(edit);
  if (changes.removed.length + changes.added.length === 0) return SUBSTANTIAL;
  if (isDictated(changes, asked)) return 0;
  const [old, fresh] = [logicIn(changes.removed, edit.path), logicIn(changes.added, edit.path)];
  if (old.join("\n") === fresh.join("\n")) return 0;
  const kept = new Set(old);
  return Math.max(1, fresh.filter((line) => !kept.has(line) && !DATA.test(line)).length);
}

/** Without labels, styles, layout and logging, all of which a person only looks at. */
function logicIn(lines: readonly string[], path: string): string[] {
  return lines
    .filter((line) => !LOGS.test(line) && (!HAS_MARKUP.test(path) || !MARKUP.test(line) || BEHAVIOUR.test(line)))
    .map((line) => line.replace(TEXT, (text) => (LABEL.test(text) ? "" : text)));
}

/** It only puts a value or a name that the operator spelled out in the place of another. */
function isDictated({ removed, added }: LineChanges, asked: string): boolean {
  if (added.length > MOST_DICTATED) return false;
  const [before, after] = [removed.join("\n"), added.join("\n")];
  if (before.replace(TOKEN, "") !== after.replace(TOKEN, "")) return false;
  const [old, said] = [before, asked].map((text) => new Set(text.toLowerCase().match(TOKEN)));
  const fresh = (after.toLowerCase().match(TOKEN) ?? []).filter((token) => !old?.has(token));
  return fresh.length > 0 && fresh.every((token) => said?.has(token));
}
