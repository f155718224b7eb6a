import { cpSync, readdirSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BundledModel, BundledParaphrases, BundledReader } from "../../src/adapters/readers/bundled/index.ts";
import type { Reading } from "../../src/ports/reader.ts";
import { scratch } from "../support/scratch.ts";

const ASSETS = "assets/reader";
const model = new BundledModel(ASSETS);

async function read(texts: string[], from = model): Promise<Reading[]> {
  const verdicts = await new BundledReader(from).read(texts.map((text) => ({ text, previous: "" })));
  return verdicts.map((verdict) => ("reading" in verdict ? verdict.reading : expect.fail(verdict.failure)));
}

describe("the bundled reader", () => {
  it.each([
    "I have asked you three times to leave that file alone.",
    "wonderful, you broke the login page again. truly great work",
    "NAPRAW TO!!!",
    "我都说了多少遍了，不要改这个文件",
    "сколько можно, ты опять всё сломал",
    "Hoe vaak moet ik het nog zeggen, blijf van dat bestand af!",
  ])("finds the lost patience in %s", async (text) => {
    expect(await read([text])).toMatchObject([{ frustrated: true, kind: "steering" }]);
  });

  it.each([
    ["holy shit it works, thank you", "approval"],
    ["Add a logout route. NEVER log the token.", "neutral"],
    ["use the blue icon there instead of the green one", "steering"],
    ["这个函数是做什么的？", "question"],
  ])("finds none in %s", async (text, kind) => {
    expect(await read([text])).toMatchObject([{ frustrated: false, kind }]);
  });

  it("sees an angry line above or below a long paste", async () => {
    const paste = "    at Module.load (node:internal/modules/cjs/loader:1207:32)\n".repeat(500);
    const line = "how many times do I have to tell you, stop breaking the build";
    const readings = await read([`${line}\n${paste}`, `${paste}${line}`, paste]);
    expect(readings.map(({ frustrated }) => frustrated)).toEqual([true, true, false]);
  });

  it("reads a complaint before a paste that has lines of prose as it reads it alone", async () => {
    const line = "I already told you about this";
    const notice = "The build finished and the report is ready. Thank you for using the free plan.\n".repeat(4);
    const [alone, pasted] = await read([line, `${line}\n$ ./ci.sh --all\n${notice}exit=0 t=12.4s`]);
    expect(pasted).toMatchObject({ frustrated: true, confidence: alone?.confidence });
  });

  it("takes a curt turn for frustration after a complaint, and never a calm one", async () => {
    const following = async (previous: string) =>
      new BundledReader(model).read(
        ["that is not what I meant", "thanks, now add a test"].map((text) => ({ text, previous })),
      );
    const calm = { reading: { frustrated: false } };
    expect(await following("add a search box")).toMatchObject([calm, calm]);
    expect(await following("you broke it again, I told you to check")).toMatchObject([
      { reading: { frustrated: true } },
      calm,
    ]);
  });

  it("reads empty, huge and malformed texts", async () => {
    const texts = ["", "\0", "\ud800", "x".repeat(10_000_000), "\ufdfa".repeat(1_000_000), "a\n".repeat(5_000_000)];
    expect(await read(texts)).toMatchObject(texts.map(() => ({ frustrated: false })));
  });

  it("gives any text a probability", async () => {
    const property = fc.asyncProperty(fc.string({ unit: "binary", maxLength: 40 }), async (text) => {
      const [reading] = await read([text]);
      expect(reading?.confidence).toSatisfy((confidence: number) => confidence >= 0 && confidence <= 1);
    });
    await fc.assert(property);
  });

  it("reads a text alike alone and among others", async () => {
    const texts = Array.from({ length: 12 }, (_, count) => `${"why is it so slow ".repeat(count)}today`);
    const alone: Reading[] = [];
    for (const text of texts) alone.push(...(await read([text])));
    expect(await read(texts, new BundledModel(ASSETS))).toEqual(alone);
  });

  it.each([
    "weights.safetensors",
    "further.safetensors",
    "rules.safetensors",
    "pieces.txt",
    "kernel.wasm",
    "reader.json",
  ])("names its folder when %s is cut short", async (file) => {
    const folder = scratch();
    cpSync(ASSETS, folder, { recursive: true });
    truncateSync(join(folder, file), Math.floor(statSync(join(folder, file)).size / 2));
    await expect(read(["hello"], new BundledModel(folder))).rejects.toThrow(folder);
  });

  it("ships at most 60 MB", () => {
    const bytes = readdirSync(ASSETS).reduce((sum, file) => sum + statSync(join(ASSETS, file)).size, 0);
    expect(bytes).toBeLessThanOrEqual(60_000_000);
  });
});

describe("the bundled paraphrases", () => {
  const paraphrases = new BundledParaphrases(model);

  it("finds the same request in other words and other languages", async () => {
    const earlier = [
      "add a dark theme to the settings page",
      "please sort the table by date",
      "run the tests",
      "sortiere die Tabelle nach Datum",
    ];
    expect(await paraphrases.find("the table should be sorted by date", earlier)).toEqual([1, 3]);
  });

  it("does not take two unrelated complaints for one request", async () => {
    const earlier = ["damn it, the chart is empty again"];
    expect(await paraphrases.find("damn it, the login is broken again", earlier)).toEqual([]);
  });
});
