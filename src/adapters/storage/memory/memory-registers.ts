import { type Change, checked, type RegisterShape, type Registers } from "../../../ports/registers.ts";
import { Queues } from "../queue.ts";

export class MemoryRegisters implements Registers {
  /** Each register's JSON, by name. */
  readonly documents = new Map<string, string>();
  private readonly queues = new Queues();

  async read<T>(shape: RegisterShape<T>): Promise<T> {
    const text = this.documents.get(shape.name);
    return text === undefined ? structuredClone(shape.empty) : checked(shape, JSON.parse(text), shape.name);
  }

  update<T, R>(shape: RegisterShape<T>, change: Change<T, R>): Promise<R> {
    return this.queues.run(shape.name, async () => {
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
