import { largestLane } from "./lanes";

// 1,536 products of this and a weight of 127 still fit in an i32.
const LARGEST_INPUT: f32 = 8191;

/** Rounds a row to i16, into every other 16 bytes of `target`, and returns what one step of it is worth. */
function roundRow(target: usize, row: usize, width: usize): f32 {
  let largest = f32x4.splat(1e-12);
  for (let at: usize = 0; at < width * 4; at += 16) largest = f32x4.pmax(largest, f32x4.abs(v128.load(row + at)));
  const step = largestLane(largest) / LARGEST_INPUT;
  const factor = f32x4.splat(1 / step);
  for (let at: usize = 0; at < width; at += 8) {
    const low = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(row + at * 4), factor)));
    const high = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(row + at * 4, 16), factor)));
    v128.store(target + at * 4, i16x8.narrow_i32x4_s(low, high));
  }
  return step;
}

/** Stores the sums of the lanes of a, b, c and d side by side. */
function storeSums(target: usize, a: v128, b: v128, c: v128, d: v128): void {
  const ab = i32x4.add(i32x4.shuffle(a, b, 0, 4, 1, 5), i32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = i32x4.add(i32x4.shuffle(c, d, 0, 4, 1, 5), i32x4.shuffle(c, d, 2, 6, 3, 7));
  v128.store(target, i32x4.add(i32x4.shuffle(ab, cd, 0, 1, 4, 5), i32x4.shuffle(ab, cd, 2, 3, 6, 7)));
}

/** Two i16 rows by four i8 rows, both interleaved. The sums stay in the 16 registers of x86-64. */
function multiplyBlock(target: usize, stride: usize, rows: usize, weights: usize, width: usize): void {
  let a0 = i32x4.splat(0);
  let a1 = a0;
  let a2 = a0;
  let a3 = a0;
  let b0 = a0;
  let b1 = a0;
  let b2 = a0;
  let b3 = a0;
  for (const end = rows + width * 4; rows < end; rows += 32, weights += 32) {
    const a = v128.load(rows);
    const b = v128.load(rows, 16);
    let weight = v128.load8x8_s(weights);
    a0 = i32x4.add(a0, i32x4.dot_i16x8_s(a, weight));
    b0 = i32x4.add(b0, i32x4.dot_i16x8_s(b, weight));
    weight = v128.load8x8_s(weights, 8);
    a1 = i32x4.add(a1, i32x4.dot_i16x8_s(a, weight));
    b1 = i32x4.add(b1, i32x4.dot_i16x8_s(b, weight));
    weight = v128.load8x8_s(weights, 16);
    a2 = i32x4.add(a2, i32x4.dot_i16x8_s(a, weight));
    b2 = i32x4.add(b2, i32x4.dot_i16x8_s(b, weight));
    weight = v128.load8x8_s(weights, 24);
    a3 = i32x4.add(a3, i32x4.dot_i16x8_s(a, weight));
    b3 = i32x4.add(b3, i32x4.dot_i16x8_s(b, weight));
  }
  storeSums(target, a0, a1, a2, a3);
  storeSums(target + stride, b0, b1, b2, b3);
}

/**
 * target = source × weightsᵀ × scales + bias. The weights are i8, each four rows interleaved eight bytes at a time.
 * `target` and `scratch` need room for an even number of rows.
 */
export function linear(
  target: usize,
  source: usize,
  rows: usize,
  inputs: usize,
  outputs: usize,
  weights: usize,
  scales: usize,
  bias: usize,
  scratch: usize,
): void {
  const steps = scratch + (rows + 1) * inputs * 2;
  for (let row: usize = 0; row < rows; row++) {
    const rounded = scratch + (row & ~1) * inputs * 2 + (row & 1) * 16;
    store<f32>(steps + row * 4, roundRow(rounded, source + row * inputs * 4, inputs));
  }
  for (let output: usize = 0; output < outputs; output += 4) {
    for (let row: usize = 0; row < rows; row += 2) {
      const block = target + (row * outputs + output) * 4;
      multiplyBlock(block, outputs * 4, scratch + row * inputs * 2, weights + output * inputs, inputs);
    }
  }
  for (let row: usize = 0; row < rows; row++) {
    const step = v128.load32_splat(steps + row * 4);
    for (let at: usize = 0; at < outputs * 4; at += 16) {
      const cell = target + row * outputs * 4 + at;
      const product = f32x4.mul(f32x4.convert_i32x4_s(v128.load(cell)), f32x4.mul(step, v128.load(scales + at)));
      v128.store(cell, f32x4.add(product, v128.load(bias + at)));
    }
  }
}
