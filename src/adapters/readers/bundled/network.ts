import { readFile, stat } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Encoder, workingBytes } from "./encoder.ts";
import { type Analysis, analysisOf, type Heads } from "./heads.ts";
import { compileKernel, KernelThread } from "./kernel.ts";
import { Memory } from "./memory.ts";
import { EncoderPool } from "./pool.ts";
import { PROJECTION_BYTES, projectionOf } from "./projection.ts";
import { regressionLogits } from "./regression.ts";
import type { Settings } from "./settings.ts";
import { tokenize } from "./tokenizer.ts";
import { sigmoid } from "./vectors.ts";
import { Vocabulary } from "./vocabulary.ts";
import { Weights } from "./weights.ts";

const MAX_THREADS = 4;

export class Network {
  readonly #vocabulary: Vocabulary;
  readonly #encoders: EncoderPool;
  readonly #heads: Heads;
  readonly #settings: Settings;

  private constructor(vocabulary: Vocabulary, encoders: EncoderPool, heads: Heads, settings: Settings) {
    this.#vocabulary = vocabulary;
    this.#encoders = encoders;
    this.#heads = heads;
    this.#settings = settings;
  }

  static async load(folder: string, settings: Settings): Promise<Network> {
    const path = join(folder, "weights.safetensors");
    const { size } = await stat(path);
    const threads = Math.min(availableParallelism(), MAX_THREADS);
    const memory = new Memory(size + PROJECTION_BYTES + threads * workingBytes(settings));
    const [file, further, rules, code, text] = await Promise.all([
      memory.file(path, size),
      readFile(join(folder, "further.safetensors")),
      readFile(join(folder, "rules.safetensors")),
      compileKernel(join(folder, "kernel.wasm")),
      readFile(join(folder, "pieces.txt"), "utf8"),
    ]);
    const weights = new Weights(file);
    const pieces = text.split("\n");
    const scores = weights.floats("pieces.scores");
    if (pieces.length !== scores.length) throw new Error("pieces.txt does not match the weights");
    const encoder = () => new Encoder(new KernelThread(code, memory), memory, weights, settings);
    return new Network(
      new Vocabulary(pieces, scores),
      new EncoderPool(Array.from({ length: threads }, encoder)),
      {
        weights,
        linear: projectionOf(code, memory, weights),
        further: new Weights(further),
        rules: new Weights(rules),
      },
      settings,
    );
  }

  async analyse(text: string): Promise<Analysis> {
    const tokens = tokenize(text, this.#vocabulary);
    const states = await this.#encoders.encode(tokens);
    return analysisOf(text, tokens, states, this.#heads, this.#settings);
  }

  /** The twin of model/training/rules/. `known` is the chance that a rule file's sentence states each lesson's rule. */
  async analyseRule(text: string): Promise<Analysis> {
    const tokens = tokenize(text, this.#vocabulary);
    const states = await this.#encoders.encode(tokens);
    const logits = regressionLogits(tokens, states, this.#heads.rules);
    const known = Object.fromEntries(this.#settings.rules.known.map((id, at) => [id, sigmoid(logits[at] ?? 0)]));
    return { ...analysisOf(text, tokens, states, this.#heads, this.#settings), known, spans: undefined };
  }
}
