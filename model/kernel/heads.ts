import { multiplyAdd, sumOfLanes } from "./lanes";

/** target = matrix × input + bias, for one input whose width is a multiple of four. */
export function project(target: usize, input: usize, width: usize, outputs: usize, matrix: usize, bias: usize): void {
  for (let output: usize = 0; output < outputs * 4; output += 4) {
    let sums = f32x4.splat(0);
    for (let at: usize = 0; at < width * 4; at += 16, matrix += 16) {
      sums = multiplyAdd(v128.load(matrix), v128.load(input + at), sums);
    }
    store<f32>(target + output, sumOfLanes(sums) + load<f32>(bias + output));
  }
}
