import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { MemoryTranscripts } from "../../src/adapters/transcripts/memory-transcripts.ts";
import { claudeLog, user } from "../support/claude.ts";
import { turn } from "../support/events.ts";
import { scratch } from "../support/scratch.ts";
import { readAll, transcriptsIn, typed, writeFile } from "../support/transcripts.ts";

function inMemory() {
  const port = new MemoryTranscripts();
  return {
    port,
    write: (text) => port.write("/log", { id: "s1" }, [turn(text)]),
    append: (text) => port.append("/log", [turn(text)]),
    remove: () => port.delete("/log"),
  };
}

function onDisk() {
  const home = scratch();
  const path = join(home, ".claude/projects/shop/s1.jsonl");
  return {
    port: transcriptsIn(home),
    write: (text) => writeFile(path, claudeLog([user(text)])),
    append: (text) => appendFileSync(path, claudeLog([user(text)], { first: 1 })),
    remove: () => rmSync(path),
  };
}

describe.each([inMemory, onDisk])("the transcripts port %o", (open) => {
  const begin = async () => {
    const subject = open();
    subject.write("first");
    const find = async () => (await subject.port.survey({ usual: true, named: [], projects: [] })).files[0];
    const file = await find();
    return { ...subject, find, file, first: await readAll(subject.port, file) };
  };

  it("gives only what was appended after the cursor, under a new stamp", async () => {
    const { port, append, find, file, first } = await begin();
    expect(await find()).toEqual(file);
    append("second");
    const rest = await readAll(port, await find(), first.cursor);
    expect([first.fromStart, typed(first.events), rest.fromStart, typed(rest.events)]).toEqual([
      true,
      ["first"],
      false,
      ["second"],
    ]);
    expect((await find()).stamp).not.toBe(file.stamp);
  });

  it("starts over when the transcript was rewritten", async () => {
    const { port, write, find, first } = await begin();
    write("another, longer beginning");
    const again = await readAll(port, await find(), first.cursor);
    expect([again.fromStart, typed(again.events)]).toEqual([true, ["another, longer beginning"]]);
  });

  it("gives nothing for a transcript that is gone", async () => {
    const { port, remove, file } = await begin();
    remove();
    expect((await readAll(port, file)).sessions).toEqual([]);
  });
});
