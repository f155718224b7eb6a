import type { Channel, Notice } from "../../ports/notifications.ts";

export class MemoryChannel implements Channel {
  readonly sent: Notice[] = [];
  /** While set, sending fails with this cause. */
  failure?: string;

  constructor(readonly name: Channel["name"]) {}

  async send(notice: Notice): Promise<void> {
    if (this.failure) throw new Error(this.failure);
    this.sent.push(notice);
  }
}
