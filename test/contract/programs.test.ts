import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ChildPrograms } from "../../src/adapters/programs/child-programs.ts";
import { ScriptedPrograms } from "../../src/adapters/programs/scripted-programs.ts";
import { scratch } from "../support/scratch.ts";
import { writeFile } from "../support/transcripts.ts";

const child = (script, env = {}) =>
  new ChildPrograms([process.execPath, writeFile(join(scratch(), "oko.cjs"), script)], env);

/** Each makes a port whose `oko` prints its arguments and exits with the number of them. */
const ADAPTERS = {
  child: () =>
    child(`const args = process.argv.slice(2);
      process.stdout.write(JSON.stringify(args)); process.stderr.write("aside"); process.exitCode = args.length;`),
  scripted() {
    const programs = new ScriptedPrograms();
    programs.install("oko", (args) => ({ stdout: JSON.stringify(args), stderr: "aside", exitCode: args.length }));
    return programs;
  },
};

describe.each(Object.entries(ADAPTERS))("%s programs", (_, make) => {
  it("gives both outputs", async () => {
    expect(await make().run(["oko"], 100)).toEqual({ exitCode: 0, stdout: "[]", stderr: "aside" });
  });

  it("passes arguments as they are, and takes a failing exit for an outcome", async () => {
    const args = ["a b", "$(echo x)", "; echo y", "*", "'\"", "", "żółć"];
    const { exitCode, stdout } = await make().run(["oko", ...args], 100);
    expect([exitCode, JSON.parse(stdout)]).toEqual([args.length, args]);
  });

  it("rejects a program that does not exist", async () => {
    await expect(make().run([join(scratch(), "absent")], 100)).rejects.toThrow("could not be run (ENOENT)");
  });
});

describe("a child program", () => {
  it("is ended when it outlasts the time-out", async () => {
    await expect(child("setInterval(() => {}, 1000)").run(["oko"], 0.05)).rejects.toThrow("did not end within");
  });

  it("is no outcome when it is killed", async () => {
    await expect(child('process.kill(process.pid, "SIGKILL")').run(["oko"], 100)).rejects.toThrow("SIGKILL");
  });

  it("gets the given environment and an input that has ended", async () => {
    const programs = child('process.stdin.resume().on("end", () => console.log(process.env.MARK))', { MARK: "here" });
    expect((await programs.run(["oko"], 100)).stdout).toBe("here\n");
  });
});
