import type { Session } from "../../../ports/history.ts";
import { Refusal } from "../../../ports/refusal.ts";
import type { Context } from "./use-case.ts";

export const isUnknownSession = (error: unknown) => error instanceof Refusal && error.code === "unknown-session";

export async function syncAll(
  { intake, forgetting, observer }: Context,
  paths: readonly string[] = [],
  afterNewest?: () => Promise<void>,
) {
  await forgetting.finish();
  return intake.sync(paths, observer.progress("Indexing transcripts"), afterNewest);
}

/** A hook's notification can name a session that no sync has seen yet. `recorded` counts the moments of that sync. */
export async function findOrSync(context: Context, id: string): Promise<{ session: Session; recorded: number }> {
  const { sessions, lastSync } = context;
  try {
    const session = await sessions.find(id);
    if (!(await lastSync.isOwed())) return { session, recorded: 0 };
  } catch (error) {
    if (!isUnknownSession(error)) throw error;
    // A sync that is killed may have stored this session already, and the next try must finish it all the same.
    await lastSync.owe();
  }
  const { frustration_moments } = await syncAll(context);
  return { session: await sessions.find(id), recorded: frustration_moments };
}

/** The whole id of a session that may still be running, once what its transcript has gained is indexed. */
export async function caughtUp(context: Context, id: string): Promise<string> {
  const { session } = await findOrSync(context, id);
  await context.intake.syncOnly([session.transcript]);
  return session.session_id;
}
