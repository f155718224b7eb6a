/** Runs tasks one after another within this process. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  run<R>(task: () => Promise<R>): Promise<R> {
    const result = this.last.then(task);
    this.last = result.catch(() => undefined);
    return result;
  }
}

/** A queue for each name. */
export class Queues {
  private readonly queues = new Map<string, Queue>();

  run<R>(name: string, task: () => Promise<R>): Promise<R> {
    const queue = this.queues.get(name) ?? new Queue();
    this.queues.set(name, queue);
    return queue.run(task);
  }
}
