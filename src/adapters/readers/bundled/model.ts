import type { Analysis } from "./heads.ts";
import { Network } from "./network.ts";
import { readSettings, type Settings } from "./settings.ts";

const REMEMBERED_TEXTS = 10_000;

/** The files of assets/reader/, loaded when first needed. */
export class BundledModel {
  readonly #folder: string;
  readonly #recent = new Map<string, Promise<Analysis>>();
  #settings: Promise<Settings> | undefined;
  #network: Promise<Network> | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  settings(): Promise<Settings> {
    this.#settings ??= this.#orExplain(readSettings(this.#folder));
    return this.#settings;
  }

  /** Answers are remembered, because texts repeat, and meanings and paraphrases are of the turns just read. */
  async analyse(text: string): Promise<Analysis> {
    const network = await this.#loaded();
    const analysis = this.#recent.get(text) ?? network.analyse(text);
    if (this.#recent.size >= REMEMBERED_TEXTS) this.#recent.clear();
    this.#recent.set(text, analysis);
    analysis.catch(() => this.#recent.delete(text));
    return analysis;
  }

  /** The longest go first, so that no thread is left alone with a long text at the end. */
  analyseAll(texts: readonly string[]): Promise<Analysis[]> {
    const longestFirst = [...new Set(texts)].sort((a, b) => b.length - a.length);
    const started = new Map(longestFirst.map((text) => [text, this.analyse(text)]));
    return Promise.all(texts.flatMap((text) => started.get(text) ?? []));
  }

  async analyseRules(sentences: readonly string[]): Promise<Analysis[]> {
    const network = await this.#loaded();
    return Promise.all(sentences.map((sentence) => network.analyseRule(sentence)));
  }

  async #loaded(): Promise<Network> {
    const settings = await this.settings();
    this.#network ??= this.#orExplain(Network.load(this.#folder, settings));
    return this.#network;
  }

  async #orExplain<T>(loading: Promise<T>): Promise<T> {
    try {
      return await loading;
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`The bundled reader in ${this.#folder} cannot be loaded (${reason}). Install Oko again.`, {
        cause,
      });
    }
  }
}
