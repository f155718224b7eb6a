import type { Instant } from "../../../ports/clock.ts";
import type { Meanings } from "../../../ports/meanings.ts";
import { causeOf } from "../../../ports/refusal.ts";
import type { Registers } from "../../../ports/registers.ts";
import type { RuleFiles } from "../../../ports/rule-files.ts";
import { fingerprint } from "../../fingerprint.ts";
import { masked } from "../../text/secrets.ts";
import type { Statement } from "../finding/instances.ts";
import type { Unreadable } from "../lesson.ts";
import { packed, RULE_CACHE, type RuleCache, unpacked } from "./cache.ts";
import { checklistsIn } from "./checklists.ts";
import { inContext, type Line, linesIn } from "./lines.ts";

/** A sentence of a rule file that may be a rule. */
export type WrittenRule = Statement & Line & { file: string };

export interface RuleFile {
  path: string;
  text: string;
  /** Those of the projects asked about whose agents load it. */
  projects: string[];
}

/** No agent keeps more in mind, and reading them would hold a command up. */
const MOST_SENTENCES = 600;

/** The rules that the operator's files hold. */
export class WrittenRules {
  constructor(
    private readonly files: RuleFiles,
    private readonly meanings: Meanings,
    private readonly registers: Registers,
  ) {}

  /** The files that these agents load in each project. One that cannot be read is named, and the others still count. */
  async loaded(
    agents: ReadonlyMap<string, ReadonlySet<string>>,
  ): Promise<{ files: RuleFile[]; unreadable: Unreadable[] }> {
    const unreadable: Unreadable[] = [];
    const failing = (source: string) => (error: unknown) => void unreadable.push({ source, cause: causeOf(error) });
    const readers = new Map<string, Set<string>>();
    for (const [project, names] of agents) {
      for (const agent of names) {
        const paths = await this.files.loadedIn(project, agent).catch(failing(project));
        for (const path of paths ?? []) readers.set(path, (readers.get(path) ?? new Set<string>()).add(project));
      }
    }
    const files: RuleFile[] = [];
    for (const [path, projects] of readers) {
      const text = await this.files.read(path).catch(failing(path));
      if (text) files.push({ path, text, projects: [...projects] });
    }
    return { files, unreadable };
  }

  async in(files: readonly RuleFile[]): Promise<WrittenRule[]> {
    const lines = files.flatMap(({ path, text }) =>
      [...checklistsIn(text), ...linesIn(text)]
        .slice(0, MOST_SENTENCES)
        .map((line) => ({ ...line, file: path, hash: fingerprint(inContext(line)) })),
    );
    if (lines.length === 0) return [];
    const model = await this.meanings.model();
    const current = (cache: RuleCache) => (cache.model === model ? cache.meanings : {});
    const kept = { ...current(await this.cache()) };
    const unseen = [
      ...new Map(lines.filter(({ hash }) => !(hash in kept)).map((line) => [line.hash, inContext(line)])),
    ];
    if (unseen.length > 0) {
      const meanings = await this.meanings.of(unseen.map(([, text]) => text));
      for (const [index, meaning] of meanings.entries()) kept[unseen[index]?.[0] ?? ""] = packed(meaning);
      await this.keep((cache) => ({ ...cache, model, meanings: { ...current(cache), ...kept } }));
    }
    return lines.flatMap(({ hash, text, lead, ...place }) => {
      const meaning = kept[hash];
      return meaning ? { ...place, text: masked(text), lead: lead && masked(lead), meaning: unpacked(meaning) } : [];
    });
  }

  /** When git first had each of them. */
  async dated<T extends Pick<WrittenRule, "file" | "opening">>(rules: readonly T[]): Promise<(T & { at?: Instant })[]> {
    const { dates } = await this.cache();
    const hashOf = ({ file, opening }: T) => fingerprint(file, opening);
    const learned: RuleCache["dates"] = {};
    for (const [hash, { file, opening }] of new Map(rules.map((rule) => [hashOf(rule), rule]))) {
      const at = dates[hash] ? undefined : await this.files.firstHad(file, opening);
      if (at) learned[hash] = at;
    }
    if (Object.keys(learned).length > 0)
      await this.keep((cache) => ({ ...cache, dates: { ...cache.dates, ...learned } }));
    return rules.map((rule) => ({ ...rule, at: dates[hashOf(rule)] ?? learned[hashOf(rule)] }));
  }

  // The cache only saves time, so one that cannot be read or written stops nothing.
  private cache(): Promise<RuleCache> {
    return this.registers.read(RULE_CACHE).catch(() => RULE_CACHE.empty);
  }

  private keep(change: (cache: RuleCache) => RuleCache): Promise<void> {
    return this.registers.update(RULE_CACHE, (cache) => [change(cache), undefined]).catch(() => undefined);
  }
}
