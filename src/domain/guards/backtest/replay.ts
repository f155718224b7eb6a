import type { Instant } from "../../../ports/clock.ts";
import type { EditEvent } from "../../../ports/events.ts";
import type { Exchange, Session } from "../../../ports/history.ts";
import { resolved } from "../../sessions/paths.ts";
import { actsOf } from "../acts.ts";
import { type Breach, breachAtStop, breachBy } from "../breaches.ts";
import { newConduct, note } from "../conduct.ts";
import type { Guard } from "../guard.ts";
import { RecordedSurroundings } from "./recorded-surroundings.ts";
import type { Recording } from "./recordings.ts";

export interface Met extends Breach {
  exchange: Exchange;
  /** Of the operator turn that it follows, or 0 before the first. */
  ordinal: number;
  at: Instant;
  refused?: boolean;
}

/** Every breach of each guard in one session, in order. */
export function replay(guards: readonly Guard[], session: Session, recordings: readonly Recording[]): Met[][] {
  const surroundings = new RecordedSurroundings(session);
  const { home } = surroundings;
  const scene = { conduct: newConduct(), surroundings };
  const met = guards.map((): Met[] => []);
  let ordinal = 0;

  for (const { exchange, events, digest } of recordings) {
    ordinal = exchange.ordinal ?? ordinal;
    const judge = (at: Instant, breachOf: (guard: Guard) => Breach | undefined, refused?: boolean) => {
      for (const [index, guard] of guards.entries()) {
        const breach = breachOf(guard);
        // What a guard on stop needs may be among the steps that a digest left out.
        const blind = guard.on === "stop" && (digest?.omitted ?? 0) > 0;
        if (breach) met[index]?.push({ ...breach, unsure: breach.unsure || blind, exchange, ordinal, at, refused });
      }
    };

    surroundings.newRequest();
    for (const event of events) {
      if (event.type !== "command" && event.type !== "edit") {
        note(scene.conduct, event, home);
        continue;
      }
      const acts = actsOf(event, home);
      surroundings.before(event, acts);
      const refused = event.type === "command" ? event.refused : undefined;
      judge(event.at ?? exchange.at, (guard) => breachBy(guard, acts, scene), refused);
      note(scene.conduct, event, home, acts);
      surroundings.after(event, acts);
    }
    if (exchange.reply === "finished" && !exchange.housekeeping)
      judge(exchange.ended_at, (guard) => breachAtStop(guard, scene));
  }
  return met;
}

/** The session has edits and none in its project, as when a transcript was written on another machine. */
export function editsElsewhere(session: Session, recordings: readonly Recording[]): boolean {
  const surroundings = new RecordedSurroundings(session);
  const edits = recordings.flatMap(({ events }) => events.filter((event) => event.type === "edit"));
  const isPlaced = ({ folder = ".", path }: EditEvent) =>
    surroundings.siteOf(resolved(resolved(surroundings.home, folder), path));
  return edits.length > 0 && !edits.some(isPlaced);
}
