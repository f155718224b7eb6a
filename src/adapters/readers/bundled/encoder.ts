import type { Call, KernelThread } from "./kernel.ts";
import type { Memory } from "./memory.ts";
import type { Settings } from "./settings.ts";
import { MAX_TOKENS, type Token } from "./tokenizer.ts";
import { rowOf } from "./vectors.ts";
import type { Weights } from "./weights.ts";

/** What one encoder takes from the memory for its working matrices. */
export function workingBytes({ width, inner }: Settings): number {
  return MAX_TOKENS * (3 * width + 2 * inner) * 4;
}

/** The rows of one message. */
interface Stretch {
  first: number;
  rows: number;
}

/** A BERT encoder, the twin of model/training/network.py. */
export class Encoder {
  readonly #thread: KernelThread;
  readonly #weights: Weights;
  readonly #settings: Settings;
  readonly #states: Float32Array;
  readonly #cues: Float32Array;
  readonly #update: number;
  readonly #wide: number;
  readonly #scratch: number;

  constructor(thread: KernelThread, memory: Memory, weights: Weights, settings: Settings) {
    this.#thread = thread;
    this.#weights = weights;
    this.#settings = settings;
    this.#states = memory.floats(MAX_TOKENS * settings.width);
    this.#cues = memory.floats(MAX_TOKENS * settings.width);
    this.#update = memory.floats(MAX_TOKENS * settings.width).byteOffset;
    this.#wide = memory.floats(MAX_TOKENS * settings.inner).byteOffset;
    this.#scratch = memory.floats(MAX_TOKENS * settings.inner).byteOffset;
  }

  /** One vector per token of each message. Together they have at most MAX_TOKENS, and none affects another. */
  async encode(messages: readonly (readonly Token[])[]): Promise<Float32Array[][]> {
    const { width, layers, cue_layer } = this.#settings;
    const cues = this.#weights.floats("cues");
    const positions = this.#weights.address("positions");
    const stretches: Stretch[] = [];
    let rows = 0;
    for (const tokens of messages) {
      stretches.push({ first: rows, rows: tokens.length });
      for (const { id, cue } of tokens) {
        this.#embed(id, rowOf(this.#states, rows, width));
        this.#cues.set(rowOf(cues, cue, width), rows++ * width);
      }
    }
    const calls = stretches.map((stretch) => this.#addAndNormalize("norm", positions, stretch.rows, stretch.first));
    for (let layer = 0; layer < layers; layer++) {
      if (layer === cue_layer) calls.push(["add", this.#states.byteOffset, this.#cues.byteOffset, rows * width]);
      calls.push(...this.#layer(`layers.${layer}`, rows, stretches));
    }
    await this.#thread.run(calls);
    const states = this.#states.slice(0, rows * width);
    return stretches.map(({ first, rows }) =>
      Array.from({ length: rows }, (_, row) => rowOf(states, first + row, width)),
    );
  }

  /** A piece's vector is stored as two four-bit codes a byte. */
  #embed(id: number, state: Float32Array): void {
    const size = state.length / 2;
    const codes = this.#weights.bytes("pieces.codes").subarray(id * size, (id + 1) * size);
    const levels = this.#weights.floats("pieces.levels");
    const scale = this.#weights.floats("pieces.scales")[id] ?? 0;
    for (let at = 0; at < size; at++) {
      const pair = codes[at] ?? 0;
      state[2 * at] = scale * (levels[pair & 15] ?? 0);
      state[2 * at + 1] = scale * (levels[pair >> 4] ?? 0);
    }
  }

  #layer(name: string, rows: number, stretches: readonly Stretch[]): Call[] {
    const { inner } = this.#settings;
    const states = this.#states.byteOffset;
    return [
      this.#linear(`${name}.qkv`, this.#wide, states, rows),
      ...stretches.map((stretch) => this.#attend(stretch)),
      this.#linear(`${name}.mix`, this.#wide, this.#update, rows),
      this.#addAndNormalize(`${name}.mix_norm`, this.#wide, rows),
      this.#linear(`${name}.up`, this.#wide, states, rows),
      ["gelu", this.#wide, rows * inner],
      this.#linear(`${name}.down`, this.#update, this.#wide, rows),
      this.#addAndNormalize(`${name}.down_norm`, this.#update, rows),
    ];
  }

  #attend({ first, rows }: Stretch): Call {
    const { width } = this.#settings;
    const before = first * width * 4;
    return ["attend", this.#update + before, this.#wide + 3 * before, rows, width, this.#scratch];
  }

  #linear(name: string, target: number, source: number, rows: number): Call {
    const matrix = this.#weights.bytes(`${name}.weight`);
    const scales = this.#weights.address(`${name}.scales`);
    const { length: outputs, byteOffset: bias } = this.#weights.floats(`${name}.bias`);
    const inputs = matrix.length / outputs;
    return ["linear", target, source, rows, inputs, outputs, matrix.byteOffset, scales, bias, this.#scratch];
  }

  #addAndNormalize(name: string, update: number, rows: number, first = 0): Call {
    const { width } = this.#settings;
    const gain = this.#weights.address(`${name}.weight`);
    const bias = this.#weights.address(`${name}.bias`);
    return ["addAndNormalize", this.#states.byteOffset + first * width * 4, update, rows, width, gain, bias];
  }
}
