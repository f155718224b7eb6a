import { BLOCK, BLOCK_BYTES, roundRow } from "./rounding";

/** Two vectors of i32, with two lanes for each of four outputs. */
const SUMS_BYTES: usize = 32;

// In memory, or the compiler would work out for itself what only the processor can tell.
const LIFT = memory.data<u8>([128]);

function products(codes: v128, weights: v128): v128 {
  return i16x8.relaxed_dot_i8x16_i7x16_s(codes, weights);
}

function addProducts(sums: v128, codes: v128, weights: v128): v128 {
  return i16x8.add(sums, products(codes, weights));
}

/**
 * The quick product takes its second bytes without a sign on x86, and with one on ARM. Without, each weight is lifted by
 * 128 and what that adds to a row is taken out again, so every processor gives the same result.
 */
function liftOfWeights(): v128 {
  const lift = v128.load8_splat(LIFT);
  return v128.and(lift, i16x8.gt_s(products(i8x16.splat(1), lift), i16x8.splat(0)));
}

/** What the lift adds to every output of a rounded row. The i32 sums wrap, and so end right. */
function excessOf(row: usize, stride: usize, width: usize, lift: v128): i32 {
  let sums = i32x4.splat(0);
  for (let at: usize = 0; at < width; at += BLOCK, row += stride) {
    const groups = addProducts(products(v128.load(row), lift), v128.load(row, 16), lift);
    sums = i32x4.add(sums, i32x4.dot_i16x8_s(groups, v128.load64_splat(row, BLOCK)));
  }
  return (
    i32x4.extract_lane(sums, 0) +
    i32x4.extract_lane(sums, 1) +
    i32x4.extract_lane(sums, 2) +
    i32x4.extract_lane(sums, 3)
  );
}

function addScaled(sums: usize, low: v128, high: v128, scales: v128): void {
  v128.store(sums, i32x4.add(i32x4.dot_i16x8_s(low, scales), v128.load(sums)));
  v128.store(sums, i32x4.add(i32x4.dot_i16x8_s(high, scales), v128.load(sums, 16)), 16);
}

/** Adds one block of every row, times that block of four rows of weights, which stay in registers meanwhile. */
function addBlock(sums: usize, blocks: usize, last: usize, weights: usize, lift: v128): void {
  const aLow = v128.xor(v128.load(weights), lift);
  const aHigh = v128.xor(v128.load(weights, 16), lift);
  const bLow = v128.xor(v128.load(weights, 32), lift);
  const bHigh = v128.xor(v128.load(weights, 48), lift);
  const cLow = v128.xor(v128.load(weights, 64), lift);
  const cHigh = v128.xor(v128.load(weights, 80), lift);
  const dLow = v128.xor(v128.load(weights, 96), lift);
  const dHigh = v128.xor(v128.load(weights, 112), lift);
  let low: v128;
  let high: v128;
  // The test stands in the middle, or V8 would load the sums first and run out of registers.
  while (true) {
    const a = v128.load64_splat(blocks);
    const b = v128.load64_splat(blocks, 8);
    const c = v128.load64_splat(blocks, 16);
    const d = v128.load64_splat(blocks, 24);
    low = addProducts(addProducts(addProducts(products(a, aLow), b, bLow), c, cLow), d, dLow);
    high = addProducts(addProducts(addProducts(products(a, aHigh), b, bHigh), c, cHigh), d, dHigh);
    if (blocks === last) break;
    inline.always(addScaled(sums, low, high, v128.load64_splat(blocks, BLOCK)));
    sums += SUMS_BYTES;
    blocks += BLOCK_BYTES;
  }
  inline.always(addScaled(sums, low, high, v128.load64_splat(blocks, BLOCK)));
}

/** target = source × weightsᵀ × scales + bias. The weights are i8, each four rows interleaved eight bytes at a time. */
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
  const lift = liftOfWeights();
  const sums = scratch;
  const notes = sums + rows * SUMS_BYTES;
  // The first blocks of all rows lie together, then the second ones.
  const rounded = notes + rows * 8;
  const stride = rows * BLOCK_BYTES;
  const end = rounded + (inputs / BLOCK) * stride;
  for (let row: usize = 0; row < rows; row++) {
    store<f32>(notes + row * 8, roundRow(rounded + row * BLOCK_BYTES, stride, source + row * inputs * 4, inputs));
    store<i32>(notes + row * 8, excessOf(rounded + row * BLOCK_BYTES, stride, inputs, lift), 4);
  }
  memory.fill(sums, 0, rows * SUMS_BYTES);
  for (let at: usize = 0; at < outputs * 4; at += 16) {
    for (let blocks = rounded; blocks < end; blocks += stride, weights += BLOCK * 4) {
      addBlock(sums, blocks, blocks + stride - BLOCK_BYTES, weights, lift);
    }
    finish(target + at, outputs * 4, sums, notes, v128.load(scales + at), v128.load(bias + at));
  }
}

/** Turns each row's sums into four outputs, and clears them. `notes` follow the sums, with each row's step and excess. */
function finish(target: usize, stride: usize, sums: usize, notes: usize, scales: v128, bias: v128): void {
  for (const end = notes; sums < end; sums += SUMS_BYTES, notes += 8, target += stride) {
    const low = v128.load(sums);
    const high = v128.load(sums, 16);
    const lifted = i32x4.add(i32x4.shuffle(low, high, 0, 2, 4, 6), i32x4.shuffle(low, high, 1, 3, 5, 7));
    const whole = f32x4.convert_i32x4_s(i32x4.sub(lifted, v128.load32_splat(notes, 4)));
    v128.store(target, f32x4.add(f32x4.mul(whole, f32x4.mul(v128.load32_splat(notes), scales)), bias));
    v128.store(sums, i32x4.splat(0));
    v128.store(sums, i32x4.splat(0), 16);
  }
}
