export interface Identity {
  /** The same in every process of this installation, and in no other installation that shares its registers. */
  id: string;
  /** The name by which a person knows the machine. */
  address: string;
}

/** The machine that Oko runs on, and what is being worked on there. */
export interface Machine {
  identity(): Promise<Identity>;
  /** The name is held until it is released or this process ends, however it ends. A name is held only once. */
  hold(name: string): Promise<void>;
  release(name: string): Promise<void>;
  /** Whether a live process on this machine holds it, be that process busy, stopped or asleep. */
  isHeld(name: string): Promise<boolean>;
}
