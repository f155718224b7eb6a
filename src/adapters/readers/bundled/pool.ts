import type { Encoder } from "./encoder.ts";
import type { Token } from "./tokenizer.ts";

/** Each pass goes through all the weights, so short messages share one. Beyond so many tokens that saves nothing more. */
const TOKENS_A_PASS = 80;

interface Job {
  tokens: readonly Token[];
  resolve(states: Float32Array[]): void;
  reject(error: unknown): void;
}

/** Shares messages between encoders. The one that finished last goes first, so a trickle of messages uses only one. */
export class EncoderPool {
  readonly #idle: Encoder[];
  readonly #waiting: Job[] = [];

  constructor(encoders: Encoder[]) {
    this.#idle = encoders;
  }

  encode(tokens: readonly Token[]): Promise<Float32Array[]> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ tokens, resolve, reject });
      const encoder = this.#idle.pop();
      if (encoder) void this.#work(encoder);
    });
  }

  async #work(encoder: Encoder): Promise<void> {
    while (this.#waiting.length > 0) {
      const jobs = this.#nextPass();
      try {
        const encoded = await encoder.encode(jobs.map(({ tokens }) => tokens));
        for (const [at, states] of encoded.entries()) jobs[at]?.resolve(states);
      } catch (error) {
        for (const { reject } of jobs) reject(error);
      }
    }
    this.#idle.push(encoder);
  }

  #nextPass(): Job[] {
    let total = 0;
    const tooMany = this.#waiting.findIndex(({ tokens }) => {
      total += tokens.length;
      return total > TOKENS_A_PASS;
    });
    return this.#waiting.splice(0, tooMany === -1 ? Infinity : Math.max(1, tooMany));
  }
}
