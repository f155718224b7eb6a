/** Lends each item to one job at a time. The item returned last goes out first, so a trickle of jobs uses only one. */
export class Pool<Item> {
  readonly #idle: Item[];
  readonly #waiting: ((item: Item) => void)[] = [];

  constructor(items: Item[]) {
    this.#idle = items;
  }

  async use<Result>(job: (item: Item) => Promise<Result>): Promise<Result> {
    const item = this.#idle.pop() ?? (await new Promise<Item>((lend) => this.#waiting.push(lend)));
    try {
      return await job(item);
    } finally {
      const lend = this.#waiting.shift();
      if (lend === undefined) this.#idle.push(item);
      else lend(item);
    }
  }
}
