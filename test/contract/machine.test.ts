import { describe, expect, it } from "vitest";
import { LocalMachine } from "../../src/adapters/machine/local-machine.ts";
import { MemoryMachine } from "../../src/adapters/machine/memory-machine.ts";
import { scratch } from "../support/scratch.ts";

const inMemory = { name: "in-memory", make: (host) => new MemoryMachine(host) };
const local = { name: "local", make: (host) => new LocalMachine(scratch(), { host, platform: "linux" }) };

describe.each([inMemory, local])("$name machine", ({ make }) => {
  it("keeps one identity, which no other machine has", async () => {
    const desk = make("desk");
    const [first, second] = await Promise.all([desk.identity(), desk.identity()]);
    expect(first).toEqual({ id: second.id, address: "desk" });
    expect((await make("laptop").identity()).id).not.toBe(first.id);
  });

  it("holds a name until it is released, however often it is asked", async () => {
    const machine = make("desk");
    expect(await machine.isHeld("a/b")).toBe(false);
    await machine.hold("a/b");
    expect([await machine.isHeld("a/b"), await machine.isHeld("a/b")]).toEqual([true, true]);
    expect(await machine.isHeld("other")).toBe(false);
    await machine.release("a/b");
    await machine.release("a/b");
    expect(await machine.isHeld("a/b")).toBe(false);
  });
});

describe("a local machine's id", () => {
  const idOf = async (folder, host, platform) => (await new LocalMachine(folder, { host, platform }).identity()).id;

  it("differs between two homes with one host name, and two host names with one home", async () => {
    const folder = scratch();
    expect(await idOf(folder, "desk", "linux")).not.toBe(await idOf(scratch(), "desk", "linux"));
    expect(await idOf(folder, "desk", "linux")).not.toBe(await idOf(folder, "laptop", "linux"));
  });

  it("outlasts a Mac's change of network", async () => {
    const folder = scratch();
    expect(await idOf(folder, "mac.local", "darwin")).toBe(await idOf(folder, "dhcp-17", "darwin"));
  });
});
