import { largestLane, ROUNDER } from "./lanes";

/**
 * A row is rounded in blocks of 32 values. A block is four groups of eight: group j has the values 2j and 2j + 1 of
 * every eight. Each group has a whole-number scale of its own, so a large value coarsens only its seven neighbours.
 */
export const BLOCK: usize = 32;
/** 32 codes of a byte, and then four i16 scales. */
export const BLOCK_BYTES: usize = 40;

// A group's codes of one sign, each rounded up by a half, times a lifted weight of 255 still fit in an i16.
const LARGEST_SUM: f32 = 124;
// 1,536 products of this and a weight of 127 still fit in an i32.
const LARGEST_INPUT: f32 = 8191;

// In memory, because V8 would build a literal anew in every round.
const CONSTANTS = memory.data<f32>([ROUNDER, 1]);

function withNeighbour(values: v128): v128 {
  return f32x4.add(values, f32x4.shuffle(values, values, 1, 0, 3, 2));
}

/** The scales of two groups, each twice. Their values are in the four vectors that lie 32 bytes apart from `values`. */
function scalesOf(values: usize, toScale: v128, one: v128): v128 {
  const a = v128.load(values);
  const b = v128.load(values, 32);
  const c = v128.load(values, 64);
  const d = v128.load(values, 96);
  const sum = withNeighbour(f32x4.add(f32x4.add(a, b), f32x4.add(c, d)));
  const size = withNeighbour(f32x4.add(f32x4.add(f32x4.abs(a), f32x4.abs(b)), f32x4.add(f32x4.abs(c), f32x4.abs(d))));
  // Twice the sum of the values of one sign, whichever is larger.
  const twice = f32x4.add(size, f32x4.abs(sum));
  return f32x4.pmax(f32x4.ceil(f32x4.mul(twice, toScale)), one);
}

function whole(values: v128, rounder: v128): v128 {
  return i32x4.sub(f32x4.add(values, rounder), rounder);
}

function eightCodes(values: usize, low: v128, high: v128, rounder: v128): v128 {
  const first = whole(f32x4.mul(v128.load(values), low), rounder);
  return i16x8.narrow_i32x4_s(first, whole(f32x4.mul(v128.load(values, 16), high), rounder));
}

/** Writes a row's blocks `stride` bytes apart, and returns what a code of 1 with a scale of 1 is worth. */
export function roundRow(target: usize, stride: usize, row: usize, width: usize): f32 {
  const end = row + width * 4;
  let largest = f32x4.splat(1e-12);
  for (let at = row; at < end; at += 16) largest = f32x4.pmax(largest, f32x4.abs(v128.load(at)));
  const step = largestLane(largest) / LARGEST_INPUT;
  const steps = f32x4.splat(1 / step);
  const toScale = f32x4.mul(steps, f32x4.splat(0.5 / LARGEST_SUM));
  const rounder = v128.load32_splat(CONSTANTS);
  const one = v128.load32_splat(CONSTANTS, 4);
  for (let at = row; at < end; at += BLOCK * 4, target += stride) {
    const lowScales = scalesOf(at, toScale, one);
    const highScales = scalesOf(at + 16, toScale, one);
    const low = f32x4.div(steps, lowScales);
    const high = f32x4.div(steps, highScales);
    for (let half: usize = 0; half < 2; half++) {
      const values = at + half * 64;
      const first = eightCodes(values, low, high, rounder);
      v128.store(target + half * 16, i8x16.narrow_i16x8_s(first, eightCodes(values + 32, low, high, rounder)));
    }
    const scales = whole(f32x4.shuffle(lowScales, highScales, 0, 2, 4, 6), rounder);
    v128.store64_lane(target + BLOCK, i16x8.narrow_i32x4_s(scales, scales), 0);
  }
  return step;
}
