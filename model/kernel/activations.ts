import { sumOfLanes } from "./lanes";

function multiplyAdd(a: v128, b: v128, constant: f32): v128 {
  return f32x4.add(f32x4.mul(a, b), f32x4.splat(constant));
}

/** In place. The error function is Abramowitz and Stegun's 7.1.28, which needs no exponential. */
export function gelu(values: usize, count: usize): void {
  for (let at = values; at < values + count * 4; at += 16) {
    const value = v128.load(at);
    const size = f32x4.abs(value);
    // The cap keeps the 16th power finite.
    const x = f32x4.pmin(f32x4.mul(size, f32x4.splat(Mathf.SQRT1_2)), f32x4.splat(6));
    let series = multiplyAdd(f32x4.splat(0.0000430638), x, 0.0002765672);
    series = multiplyAdd(series, x, 0.0001520143);
    series = multiplyAdd(series, x, 0.0092705272);
    series = multiplyAdd(series, x, 0.0422820123);
    series = multiplyAdd(series, x, 0.0705230784);
    series = multiplyAdd(series, x, 1);
    for (let squarings = 0; squarings < 4; squarings++) series = f32x4.mul(series, series);
    const sizeTimesErf = f32x4.sub(size, f32x4.div(size, series));
    v128.store(at, f32x4.mul(f32x4.add(value, sizeTimesErf), f32x4.splat(0.5)));
  }
}

export function add(states: usize, update: usize, count: usize): void {
  for (let at: usize = 0; at < count * 4; at += 16) {
    v128.store(states + at, f32x4.add(v128.load(states + at), v128.load(update + at)));
  }
}

/** states = LayerNorm(states + update) */
export function addAndNormalize(
  states: usize,
  update: usize,
  rows: usize,
  width: usize,
  gain: usize,
  bias: usize,
): void {
  const bytes = width * 4;
  for (let row: usize = 0; row < rows; row++) {
    const start = states + row * bytes;
    let sums = f32x4.splat(0);
    for (let at: usize = 0; at < bytes; at += 16) {
      const value = f32x4.add(v128.load(start + at), v128.load(update + row * bytes + at));
      v128.store(start + at, value);
      sums = f32x4.add(sums, value);
    }
    const mean = f32x4.splat(sumOfLanes(sums) / f32(width));
    let squares = f32x4.splat(0);
    for (let at: usize = 0; at < bytes; at += 16) {
      const centred = f32x4.sub(v128.load(start + at), mean);
      squares = f32x4.add(squares, f32x4.mul(centred, centred));
    }
    const factor = f32x4.splat(1 / sqrt<f32>(sumOfLanes(squares) / f32(width) + 1e-12));
    for (let at: usize = 0; at < bytes; at += 16) {
      const standard = f32x4.mul(f32x4.sub(v128.load(start + at), mean), factor);
      v128.store(start + at, f32x4.add(f32x4.mul(standard, v128.load(gain + at)), v128.load(bias + at)));
    }
  }
}
