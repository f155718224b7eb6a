import type { Identity, Machine } from "../../ports/machine.ts";

export class MemoryMachine implements Machine {
  private readonly held = new Set<string>();

  constructor(private readonly address: string) {}

  /** As if every process had been killed. */
  crash(): void {
    this.held.clear();
  }

  async identity(): Promise<Identity> {
    return { id: `memory@${this.address}`, address: this.address };
  }

  async hold(name: string): Promise<void> {
    this.held.add(name);
  }

  async release(name: string): Promise<void> {
    this.held.delete(name);
  }

  async isHeld(name: string): Promise<boolean> {
    return this.held.has(name);
  }
}
