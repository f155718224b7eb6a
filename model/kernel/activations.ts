import { largestLane, multiplyAdd, ROUNDER, sumOfLanes } from "./lanes";

// A floor, which keeps slow subnormal numbers out of the sums that follow, then two to the power of what is left over.
const EXP = memory.data<f32>([-30, Mathf.LOG2E, ROUNDER, 0.00960046, 0.05591731, 0.24023719, 0.69312194, 1]);

/**
 * Turns scores into a softmax that is not yet divided by its total, and returns that total. The constants are loaded
 * before the loop, because V8 would build a literal anew in every round.
 */
export function weigh(scores: usize, count: usize): f32 {
  const end = scores + count * 4;
  v128.store(end, f32x4.splat(-1e30));
  let highest = v128.load(scores);
  for (let at = scores; at < end; at += 16) highest = f32x4.pmax(highest, v128.load(at));
  highest = f32x4.splat(largestLane(highest));
  const floor = v128.load32_splat(EXP);
  const toBinary = v128.load32_splat(EXP, 4);
  const rounder = v128.load32_splat(EXP, 8);
  const fourth = v128.load32_splat(EXP, 12);
  const third = v128.load32_splat(EXP, 16);
  const second = v128.load32_splat(EXP, 20);
  const first = v128.load32_splat(EXP, 24);
  const one = v128.load32_splat(EXP, 28);
  let total = f32x4.splat(0);
  for (let at = scores; at < end; at += 16) {
    const power = f32x4.mul(f32x4.pmax(f32x4.sub(v128.load(at), highest), floor), toBinary);
    const whole = f32x4.add(power, rounder);
    const rest = f32x4.sub(power, f32x4.sub(whole, rounder));
    const series = multiplyAdd(multiplyAdd(multiplyAdd(fourth, rest, third), rest, second), rest, first);
    const weights = i32x4.add(multiplyAdd(series, rest, one), i32x4.shl(whole, 23));
    v128.store(at, weights);
    total = f32x4.add(total, weights);
  }
  return sumOfLanes(total);
}

// Abramowitz and Stegun's 7.1.28, an error function that needs no exponential, with its argument divided by √2.
const ERF = memory.data<f32>([
  0.000005383, 0.0000488906, 0.0000380036, 0.0032776263, 0.0211410061, 0.049867347, 1, 8.5, 0.5,
]);

/** In place. */
export function gelu(values: usize, count: usize): void {
  const sixth = v128.load32_splat(ERF);
  const fifth = v128.load32_splat(ERF, 4);
  const fourth = v128.load32_splat(ERF, 8);
  const third = v128.load32_splat(ERF, 12);
  const second = v128.load32_splat(ERF, 16);
  const first = v128.load32_splat(ERF, 20);
  const one = v128.load32_splat(ERF, 24);
  // The cap keeps the 16th power finite.
  const cap = v128.load32_splat(ERF, 28);
  const half = v128.load32_splat(ERF, 32);
  for (let at = values; at < values + count * 4; at += 16) {
    const value = v128.load(at);
    const size = f32x4.abs(value);
    const x = f32x4.pmin(size, cap);
    let series = multiplyAdd(multiplyAdd(multiplyAdd(sixth, x, fifth), x, fourth), x, third);
    series = multiplyAdd(multiplyAdd(multiplyAdd(series, x, second), x, first), x, one);
    series = f32x4.mul(series, series);
    series = f32x4.mul(series, series);
    series = f32x4.mul(series, series);
    const sizeTimesErf = f32x4.sub(size, f32x4.div(size, f32x4.mul(series, series)));
    v128.store(at, f32x4.mul(f32x4.add(value, sizeTimesErf), half));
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
