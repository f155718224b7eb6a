// AssemblyScript. A matrix is an address in the caller's memory, row after row, of f32 unless said otherwise.
export { add, addAndNormalize, gelu } from "./activations";
export { attend } from "./attention";
export { project } from "./heads";
export { linear } from "./linear";
