import type { Memory } from "./memory.ts";
import type { Weights } from "./weights.ts";

type Project = (target: number, input: number, width: number, outputs: number, matrix: number, bias: number) => void;

declare const WebAssembly: { Instance: new (code: object, imports: object) => { exports: { project: Project } } };

/** No head takes or gives more numbers. */
const WIDEST = 1024;
/** What a projection takes from the memory. */
export const PROJECTION_BYTES = 2 * WIDEST * 4;

/** One head's linear layer, by its name. */
export type Projection = (name: string, input: Float32Array) => number[];

/** The heads are small, so the kernel runs them on this thread. */
export function projectionOf(code: object, memory: Memory, weights: Weights): Projection {
  const { project } = new WebAssembly.Instance(code, { env: { memory: memory.handle } }).exports;
  const [source, target] = [memory.floats(WIDEST), memory.floats(WIDEST)];
  return (name, input) => {
    const matrix = weights.address(`heads.${name}.weight`);
    const { length: outputs, byteOffset: bias } = weights.floats(`heads.${name}.bias`);
    source.set(input);
    project(target.byteOffset, source.byteOffset, input.length, outputs, matrix, bias);
    return [...target.subarray(0, outputs)];
  };
}
