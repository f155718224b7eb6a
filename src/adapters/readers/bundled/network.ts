import { readFile, stat } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { KINDS, type Kind } from "../../../ports/reader.ts";
import { Encoder, workingBytes } from "./encoder.ts";
import { compileKernel, KernelThread } from "./kernel.ts";
import { Memory } from "./memory.ts";
import { Pool } from "./pool.ts";
import type { Settings } from "./settings.ts";
import { tokenize } from "./tokenizer.ts";
import { addTo, dot, rowOf, softmax, unit } from "./vectors.ts";
import { Vocabulary } from "./vocabulary.ts";
import { Weights } from "./weights.ts";

export interface Analysis {
  kind: Kind;
  confidence: number;
  /** Of length 1. Texts that mean the same point the same way. */
  meaning: Float32Array;
  tokens: number;
}

const MAX_THREADS = 4;

export class Network {
  readonly #vocabulary: Vocabulary;
  readonly #encoders: Pool<Encoder>;
  readonly #weights: Weights;

  private constructor(vocabulary: Vocabulary, encoders: Pool<Encoder>, weights: Weights) {
    this.#vocabulary = vocabulary;
    this.#encoders = encoders;
    this.#weights = weights;
  }

  static async load(folder: string, settings: Settings): Promise<Network> {
    const path = join(folder, "weights.safetensors");
    const { size } = await stat(path);
    const threads = Math.min(availableParallelism(), MAX_THREADS);
    const memory = new Memory(size + threads * workingBytes(settings));
    const [file, code, text] = await Promise.all([
      memory.file(path, size),
      compileKernel(join(folder, "kernel.wasm")),
      readFile(join(folder, "pieces.txt"), "utf8"),
    ]);
    const weights = new Weights(file);
    const pieces = text.split("\n");
    const scores = weights.floats("pieces.scores");
    if (pieces.length !== scores.length) throw new Error("pieces.txt does not match the weights");
    const encoder = () => new Encoder(new KernelThread(code, memory), memory, weights, settings);
    return new Network(new Vocabulary(pieces, scores), new Pool(Array.from({ length: threads }, encoder)), weights);
  }

  async analyse(text: string): Promise<Analysis> {
    const tokens = tokenize(text, this.#vocabulary);
    const states = await this.#encoders.use((encoder) => encoder.encode(tokens));
    const focus = this.#weights.floats("focus");
    const shares = softmax(states.map((state) => dot(state, focus)));
    const focused = new Float32Array(focus.length);
    const total = new Float32Array(focus.length);
    states.forEach((state, index) => {
      addTo(focused, state, shares[index]);
      addTo(total, state);
    });
    const logits = KINDS.map((_, index) => this.#logit("kind", index, focused));
    return {
      kind: KINDS[logits.indexOf(Math.max(...logits))] ?? "neutral",
      confidence: 1 / (1 + Math.exp(-this.#logit("frustrated", 0, focused))),
      meaning: unit(total),
      tokens: tokens.length,
    };
  }

  #logit(head: string, index: number, focused: Float32Array): number {
    const weight = rowOf(this.#weights.floats(`${head}.weight`), index, focused.length);
    return dot(weight, focused) + (this.#weights.floats(`${head}.bias`)[index] ?? 0);
  }
}
