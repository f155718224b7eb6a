import { type Change, checked, type RegisterShape, type Registers } from "../../../ports/registers.ts";
import { Queue } from "../queue.ts";

export class MemoryRegisters implements Registers {
  /** Each register's JSON, by name. */
  readonly documents = new Map<string, string>();
  private readonly queues = new Map<string, Queue>();

  async read<T>(shape: RegisterShape<T>): Promise<T> {
    const text = this.documents.get(shape.name);
    return text === undefined ? structuredClone(shape.empty) : checked(shape, JSON.parse(text), shape.name);
  }

  update<T, R>(shape: RegisterShape<T>, change: Change<T, R>): Promise<R> {
    const queue = this.queues.get(shape.name) ?? new Queue();
    this.queues.set(shape.name, queue);
    return queue.run(async () => {
      const current = await this.read(shape);
      const [next, result] = await change(current);
      if (next !== current) this.documents.set(shape.name, JSON.stringify(next));
      return result;
    });
  }

  async stamp(shape: RegisterShape<unknown>): Promise<string> {
    return this.documents.get(shape.name) ?? "";
  }
}
