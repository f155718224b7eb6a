import type { Clock, Instant } from "../../ports/clock.ts";

export class FakeClock implements Clock {
  private time: number;

  constructor(
    start = "2026-06-01T12:00:00Z",
    public timeZone = "UTC",
  ) {
    this.time = Date.parse(start);
  }

  set(time: string): void {
    this.time = Date.parse(time);
  }

  advance(milliseconds: number): void {
    this.time += milliseconds;
  }

  async now(): Promise<Instant> {
    return new Date(this.time).toISOString();
  }

  async zone(): Promise<string> {
    return this.timeZone;
  }
}
