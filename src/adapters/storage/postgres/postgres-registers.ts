import { type Change, checked, type RegisterShape, type Registers } from "../../../ports/registers.ts";
import type { Statements } from "../sql/sql.ts";
import type { PostgresDatabase } from "./postgres-database.ts";

export class PostgresRegisters implements Registers {
  constructor(private readonly database: PostgresDatabase) {}

  read<T>(shape: RegisterShape<T>): Promise<T> {
    return this.load(this.database, shape);
  }

  update<T, R>(shape: RegisterShape<T>, change: Change<T, R>): Promise<R> {
    return this.database.transaction(async (sql) => {
      const current = await this.load(sql, shape);
      const [next, result] = await change(current);
      if (next !== current) {
        await sql.run(
          `INSERT INTO registers VALUES (?, 1, ?)
           ON CONFLICT (name) DO UPDATE SET revision = registers.revision + 1, document = excluded.document`,
          [shape.name, JSON.stringify(next)],
        );
      }
      return result;
    }, `register ${shape.name}`);
  }

  async stamp({ name }: RegisterShape<unknown>): Promise<string> {
    return JSON.stringify(await this.database.all("SELECT revision FROM registers WHERE name = ?", [name]));
  }

  private async load<T>(sql: Statements, shape: RegisterShape<T>): Promise<T> {
    const [row] = await sql.all<{ document: string }>("SELECT document FROM registers WHERE name = ?", [shape.name]);
    const place = `the ${shape.name} register at ${this.database.place}`;
    return row ? checked(shape, JSON.parse(row.document), place) : structuredClone(shape.empty);
  }
}
