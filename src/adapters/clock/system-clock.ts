import type { Clock, Instant } from "../../ports/clock.ts";

export class SystemClock implements Clock {
  async now(): Promise<Instant> {
    return new Date().toISOString();
  }

  async zone(): Promise<string> {
    return Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
  }
}
