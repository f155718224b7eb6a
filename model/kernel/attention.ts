import { sumOfLanes } from "./lanes";

const HEAD_WIDTH: usize = 32;
const HEAD_BYTES: usize = HEAD_WIDTH * 4;

/** Writes one query's softmax over the keys, not yet divided by its total, and returns that total. */
function weigh(weights: usize, query: usize, keys: usize, rows: usize, stride: usize): f32 {
  let highest = -f32.MAX_VALUE;
  for (let row: usize = 0; row < rows; row++) {
    let sums = f32x4.splat(0);
    for (let at: usize = 0; at < HEAD_BYTES; at += 16) {
      sums = f32x4.add(sums, f32x4.mul(v128.load(query + at), v128.load(keys + row * stride + at)));
    }
    const score = sumOfLanes(sums) / sqrt<f32>(f32(HEAD_WIDTH));
    store<f32>(weights + row * 4, score);
    if (score > highest) highest = score;
  }
  let total: f32 = 0;
  for (let at = weights; at < weights + rows * 4; at += 4) {
    // The floor keeps subnormal numbers, which are slow, out of the sums that follow.
    const weight = Mathf.exp(max<f32>(load<f32>(at) - highest, -30));
    store<f32>(at, weight);
    total += weight;
  }
  return total;
}

function blend(target: usize, weights: usize, total: f32, values: usize, rows: usize, stride: usize): void {
  for (let at: usize = 0; at < HEAD_BYTES; at += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let row: usize = 0; row < rows; row++) {
      const weight = v128.load32_splat(weights + row * 4);
      const value = values + row * stride + at;
      a = f32x4.add(a, f32x4.mul(weight, v128.load(value)));
      b = f32x4.add(b, f32x4.mul(weight, v128.load(value, 16)));
      c = f32x4.add(c, f32x4.mul(weight, v128.load(value, 32)));
      d = f32x4.add(d, f32x4.mul(weight, v128.load(value, 48)));
    }
    const share = f32x4.splat(1 / total);
    v128.store(target + at, f32x4.mul(a, share));
    v128.store(target + at, f32x4.mul(b, share), 16);
    v128.store(target + at, f32x4.mul(c, share), 32);
    v128.store(target + at, f32x4.mul(d, share), 48);
  }
}

/** Multi-head self-attention. A row of `qkv` is a token's query, key and value, each `width` long. */
export function attend(target: usize, qkv: usize, rows: usize, width: usize, scratch: usize): void {
  const bytes = width * 4;
  const stride = bytes * 3;
  for (let head: usize = 0; head < bytes; head += HEAD_BYTES) {
    for (let row: usize = 0; row < rows; row++) {
      const total = weigh(scratch, qkv + row * stride + head, qkv + bytes + head, rows, stride);
      blend(target + row * bytes + head, scratch, total, qkv + 2 * bytes + head, rows, stride);
    }
  }
}
