import type { Clock } from "../../ports/clock.ts";
import type { Machine } from "../../ports/machine.ts";
import type { Registers } from "../../ports/registers.ts";
import { checkedWord, localHost, registered } from "./host.ts";
import { type Host, ROUTINES } from "./register.ts";

export type PlacedHost = Host & { local: boolean };

export class Hosts {
  constructor(
    private readonly registers: Registers,
    private readonly machine: Machine,
    private readonly clock: Clock,
  ) {}

  async list(): Promise<PlacedHost[]> {
    const { hosts } = await this.registers.read(ROUTINES);
    const here = hosts.length > 0 ? await this.machine.identity() : undefined;
    return hosts.map((host) => ({ ...host, local: host.machine === here?.id }));
  }

  /** Gives this machine a name. `takeOver` takes the name, and so its routines, from another machine. */
  async register(typed: string, takeOver = false): Promise<PlacedHost> {
    const name = checkedWord(typed, "A host's name");
    const [here, now] = [await this.machine.identity(), await this.clock.now()];
    return this.registers.update(ROUTINES, (register) => {
      const hosts = registered(register.hosts, name, here, now, takeOver);
      const next = hosts === register.hosts ? register : { ...register, hosts };
      return [next, { ...localHost(hosts, name, here), local: true }];
    });
  }
}
