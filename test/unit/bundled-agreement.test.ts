import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { BundledModel, BundledReader } from "../../src/adapters/readers/bundled/index.ts";
import { tokenize } from "../../src/adapters/readers/bundled/tokenizer.ts";
import { Vocabulary } from "../../src/adapters/readers/bundled/vocabulary.ts";
import { Weights } from "../../src/adapters/readers/bundled/weights.ts";

const answers = z.array(
  z.object({
    text: z.string(),
    tokens: z.array(z.tuple([z.number(), z.number(), z.number()])),
    kind: z.string(),
    cause: z.string(),
    known: z.string(),
    span: z.string(),
    confidence: z.number(),
    probabilities: z.array(z.number()),
    vector: z.array(z.number()),
    gist: z.array(z.number()),
  }),
);
// Written by model/training/fixture.py.
const cases = answers.parse(JSON.parse(readFileSync("test/fixtures/reader/agreement.json", "utf8")));
// Within 0.025: the kernel rounds what it multiplies.
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 1.3));

describe("the bundled reader and its training code", () => {
  it("split a text into the same tokens and sentences", () => {
    const scores = new Weights(readFileSync("assets/reader/weights.safetensors")).floats("pieces.scores");
    const vocabulary = new Vocabulary(readFileSync("assets/reader/pieces.txt", "utf8").split("\n"), scores);
    for (const { text, tokens } of cases) {
      const found = tokenize(text, vocabulary);
      const sentences = [...new Set(found.map(({ sentence }) => sentence))];
      expect(
        found.map(({ id, cue, sentence }) => [id, cue, sentences.indexOf(sentence)]),
        text,
      ).toEqual(tokens);
    }
  });

  it("give the same answers", async () => {
    const model = new BundledModel("assets/reader");
    const others: string[] = [];
    for (const { text, kind, cause, known, span, probabilities, vector, gist } of cases) {
      const found = await model.analyse(text);
      const { complaint, lesson, machine } = found;
      if (found.kind !== kind || text.slice(found.span.start, found.span.end) !== span.trimEnd()) others.push(text);
      expect([complaint, lesson, machine, found.causes[cause], found.known[known]], text).toEqual(near(probabilities));
      expect([...found.vector.subarray(0, vector.length)], text).toEqual(near(vector));
      expect([...found.gist.subarray(0, gist.length)], text).toEqual(near(gist));
    }
    // Rounding can turn a close choice of the kind or the sentence.
    expect(others.length, others.join("\n")).toBeLessThanOrEqual(2);
  });

  it("find the same frustration in each text after the one before it", async () => {
    const messages = cases.map(({ text }, at) => ({ text, previous: cases[at - 1]?.text ?? "" }));
    expect(await new BundledReader(new BundledModel("assets/reader")).read(messages)).toMatchObject(
      near(cases.map(({ confidence }) => confidence)).map((confidence) => ({ reading: { confidence } })),
    );
  });

  it("find the same further lessons", async () => {
    const model = new BundledModel("assets/reader");
    // Written by model/training/further/.
    const further = JSON.parse(readFileSync("test/fixtures/reader/further.json", "utf8"));
    expect(further.filter(({ probability }) => probability > 0.5).length).toBeGreaterThan(5);
    for (const { text, lesson, probability } of further)
      expect([(await model.analyse(text)).known[lesson]], text).toEqual(near([probability]));
  });

  it("find the same rules in the sentences of a rule file", async () => {
    // Written by model/training/rules/.
    const rules: [string, string, number][] = JSON.parse(readFileSync("test/fixtures/reader/rules.json", "utf8"));
    expect(rules.filter(([, , probability]) => probability > 0.5).length).toBeGreaterThan(5);
    const found = await new BundledModel("assets/reader").analyseRules(rules.map(([text]) => text));
    for (const [at, [text, lesson, probability]] of rules.entries())
      expect(found[at]?.known[lesson], text).toBeCloseTo(probability, 1);
  });
});
