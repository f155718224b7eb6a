import type { Git } from "../../../ports/git.ts";
import { causeOf } from "../../../ports/refusal.ts";
import type { Row } from "../fields.ts";
import type { Listing, Source } from "../source.ts";

export class IndexSource implements Source {
  constructor(private readonly git: Git) {}

  async read(): Promise<Listing> {
    const listed = new Map<string, Promise<Row[]>>();
    return {
      rows: async ({ indexes = [], repo }) => {
        let rows: Row[] = [];
        for (const index of indexes) {
          const listing = listed.get(index) ?? this.list(index, repo);
          listed.set(index, listing);
          rows = rows.concat(await listing);
        }
        return rows;
      },
    };
  }

  private async list(index: string, repo?: string): Promise<Row[]> {
    try {
      const entries = await this.git.entries(index, repo);
      return entries.map(({ path, object, mode, missing }) => ({ index, path, object, mode, missing }));
    } catch (error) {
      throw new Error(`Cannot read the index ${index} (${causeOf(error)}).`);
    }
  }
}
