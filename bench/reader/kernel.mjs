// The kernel beside onnxruntime, native and in WebAssembly: the same weights and tokens, one thread, processor time.
// npm install --prefix bench/reader --ignore-scripts --no-package-lock
// npx esbuild bench/reader/kernel.mjs --bundle --platform=node --format=esm --packages=external \
//   --outfile=bench/reader/dist/kernel.mjs && node bench/reader/dist/kernel.mjs [MESSAGES.jsonl] [HOW_MANY]
import { readFileSync, statSync } from "node:fs";
import native from "onnxruntime-node";
import * as web from "onnxruntime-web";
import { Encoder, workingBytes } from "../../src/adapters/readers/bundled/encoder.ts";
import { compileKernel, KernelThread } from "../../src/adapters/readers/bundled/kernel.ts";
import { Memory } from "../../src/adapters/readers/bundled/memory.ts";
import { readSettings } from "../../src/adapters/readers/bundled/settings.ts";
import { tokenize } from "../../src/adapters/readers/bundled/tokenizer.ts";
import { dot, rowOf, unit } from "../../src/adapters/readers/bundled/vectors.ts";
import { Vocabulary } from "../../src/adapters/readers/bundled/vocabulary.ts";
import { Weights } from "../../src/adapters/readers/bundled/weights.ts";
import { onnxGraph } from "./onnx-graph.mjs";

const [messages = "../shared/messages/dev.jsonl", wanted = 150] = process.argv.slice(2);
const WEIGHTS = "assets/reader/weights.safetensors";
const WARM_UP = 20;

const settings = await readSettings("assets/reader");
const { width } = settings;
const { size } = statSync(WEIGHTS);
const memory = new Memory(size + workingBytes(settings));
const weights = new Weights(await memory.file(WEIGHTS, size));
const pieces = readFileSync("assets/reader/pieces.txt", "utf8").split("\n");
const vocabulary = new Vocabulary(pieces, weights.floats("pieces.scores"));
const lines = readFileSync(messages, "utf8").trimEnd().split("\n");
const texts = lines
  .filter((_, index) => index % Math.ceil(lines.length / wanted) === 0)
  .map((line) => tokenize(JSON.parse(line).text, vocabulary));

function inputsOf(tokens) {
  const [levels, scales, codes] = [
    weights.floats("pieces.levels"),
    weights.floats("pieces.scales"),
    weights.bytes("pieces.codes"),
  ];
  const states = weights.floats("positions").slice(0, tokens.length * width);
  const cues = new Float32Array(states.length);
  for (const [row, { id, cue }] of tokens.entries()) {
    cues.set(rowOf(weights.floats("cues"), cue, width), row * width);
    for (let at = 0; at < width; at++) {
      states[row * width + at] += scales[id] * levels[(codes[(id * width + at) >> 1] >> (4 * (at & 1))) & 15];
    }
  }
  return { states: new Float32Array(states), cues };
}

async function onnx({ InferenceSession, Tensor }, model) {
  const session = await InferenceSession.create(model, { intraOpNumThreads: 1 });
  return async (tokens) => {
    const feeds = Object.entries(inputsOf(tokens)).map(([name, data]) => [
      name,
      new Tensor(data, [1, tokens.length, width]),
    ]);
    return rowOf(Object.values(await session.run(Object.fromEntries(feeds)))[0].data, 1, width);
  };
}

const thread = new KernelThread(await compileKernel("assets/reader/kernel.wasm"), memory);
const encoder = new Encoder(thread, memory, weights, settings);
const model = onnxGraph(weights, settings);
web.env.wasm.numThreads = 1;
const contenders = Object.entries({
  "Oko's kernel": async (tokens) => (await encoder.encode([tokens]))[0][1],
  "onnxruntime, WebAssembly": await onnx(web, model),
  "onnxruntime, native": await onnx(native, model),
}).map(([name, encode]) => ({ name, encode, microseconds: 0, cosines: 0 }));

for (const tokens of texts.slice(0, WARM_UP)) for (const { encode } of contenders) await encode(tokens);
// They take turns, so that a busy moment costs all of them alike.
for (const tokens of texts) {
  let own;
  for (const contender of contenders) {
    const before = process.cpuUsage();
    const state = unit(await contender.encode(tokens));
    const { user, system } = process.cpuUsage(before);
    own ??= state;
    contender.microseconds += user + system;
    contender.cosines += dot(own, state);
  }
}

console.log(`${texts.length} messages of ${Math.round(texts.flat().length / texts.length)} tokens on average`);
console.table(
  contenders.map(({ name, microseconds, cosines }) => ({
    name,
    "ms a message": Number((microseconds / 1000 / texts.length).toFixed(1)),
    "× the kernel": Number((microseconds / contenders[0].microseconds).toFixed(2)),
    "cosine with the kernel's output": Number((cosines / texts.length).toFixed(4)),
  })),
);
