import type { Catalogue } from "../../ports/catalogue.ts";
import type { Exchange, Session } from "../../ports/history.ts";
import type { StoredText } from "../../ports/stored-text.ts";
import type { Scanner } from "../moments/scanner.ts";
import { isTurn, numbered } from "../sessions/turns.ts";
import { titleOf } from "./title.ts";
import { DETECTOR_VERSION } from "./version.ts";

const SESSIONS_PER_TRANSACTION = 200;

export const isOutdated = ({ read_by, checked_by = read_by.detector }: Session) => checked_by < DETECTOR_VERSION;

/** Brings up to date the sessions that an older release stored and whose transcripts are gone. No word is erased. */
export class Upgrade {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly storedText: StoredText,
    private readonly scanner: Scanner,
  ) {}

  /** Their moments then follow today's rules too. It counts those that are new. */
  async run(): Promise<number> {
    const outdated = (await this.catalogue.sessions()).filter(isOutdated);
    for (let start = 0; start < outdated.length; start += SESSIONS_PER_TRANSACTION) {
      await this.catalogue.transaction(async (catalogue) => {
        for (const { session_id } of outdated.slice(start, start + SESSIONS_PER_TRANSACTION)) {
          const session = await catalogue.session(session_id);
          if (!session || !isOutdated(session)) continue;
          const stored = await catalogue.exchanges(session_id);
          const exchanges = numbered(await this.revoiced(session.agent, stored));
          const title = session.title ?? titleOf(undefined, exchanges);
          await catalogue.save({
            session: {
              ...session,
              title,
              operator_turns: exchanges.filter(isTurn).length,
              checked_by: DETECTOR_VERSION,
            },
            put: exchanges.flatMap((exchange, index) =>
              differs(exchange, stored[index]) ? [{ exchange, index }] : [],
            ),
            remove: [],
          });
        }
      });
    }
    return this.scanner.scanDue();
  }

  private async revoiced(agent: string, exchanges: readonly Exchange[]): Promise<Exchange[]> {
    const authors = await this.storedText.authorsOf(
      agent,
      exchanges.map(({ text }) => text),
    );
    return exchanges.map((exchange, index) => {
      if (exchange.text === "" || authors[index] === "operator") return exchange;
      const housekeeping = authors[index] === "housekeeping" || exchange.housekeeping;
      return { ...exchange, voice: "machine", reading: null, housekeeping };
    });
  }
}

const differs = (now: Exchange, was?: Exchange) =>
  now.ordinal !== was?.ordinal || now.voice !== was?.voice || now.housekeeping !== was.housekeeping;
