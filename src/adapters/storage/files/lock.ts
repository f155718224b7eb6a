import { Queue } from "../queue.ts";
import type { Connection } from "../sqlite/connection.ts";

const locks = new Map<string, { queue: Queue; connection?: Connection }>();

/**
 * Runs the task while no other process holds the lock file. The lock is an empty SQLite database's, which the
 * system releases the instant its holder dies: there is no stale lock to guess at, and so none to steal by mistake.
 */
export function withLock<R>(path: string, task: () => Promise<R>): Promise<R> {
  const lock = locks.get(path) ?? { queue: new Queue() };
  locks.set(path, lock);
  return lock.queue.run(async () => {
    const { connect, patiently } = await import("../sqlite/connection.ts");
    lock.connection ??= connect(path);
    const { connection } = lock;
    await patiently(path, () => connection.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE"));
    try {
      return await task();
    } finally {
      connection.exec("ROLLBACK");
    }
  });
}
