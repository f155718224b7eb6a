import { weigh } from "./activations";
import { multiplyAdd } from "./lanes";

const HEAD_WIDTH: usize = 32;
const HEAD_BYTES: usize = HEAD_WIDTH * 4;
/** What `combine` gives at a time: sixteen numbers. */
const RUN_BYTES: usize = 64;

function storeRun(target: usize, a: v128, b: v128, c: v128, d: v128, factor: f32): void {
  const factors = f32x4.splat(factor);
  v128.store(target, f32x4.mul(a, factors));
  v128.store(target, f32x4.mul(b, factors), 16);
  v128.store(target, f32x4.mul(c, factors), 32);
  v128.store(target, f32x4.mul(d, factors), 48);
}

/**
 * Sixteen numbers of each of `count` rows, added up with a share for each row, and then times `factor`. It does that for
 * two lists of shares at once, so that each row is loaded half as often.
 */
function combine(
  target: usize,
  nextTarget: usize,
  shares: usize,
  nextShares: usize,
  count: usize,
  rows: usize,
  stride: usize,
  factor: f32,
  nextFactor: f32,
): void {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let nextA = a;
  let nextB = a;
  let nextC = a;
  let nextD = a;
  const end = shares + count * 4;
  do {
    const share = v128.load32_splat(shares);
    const nextShare = v128.load32_splat(nextShares);
    let row = v128.load(rows);
    a = multiplyAdd(share, row, a);
    nextA = multiplyAdd(nextShare, row, nextA);
    row = v128.load(rows, 16);
    b = multiplyAdd(share, row, b);
    nextB = multiplyAdd(nextShare, row, nextB);
    row = v128.load(rows, 32);
    c = multiplyAdd(share, row, c);
    nextC = multiplyAdd(nextShare, row, nextC);
    row = v128.load(rows, 48);
    d = multiplyAdd(share, row, d);
    nextD = multiplyAdd(nextShare, row, nextD);
    shares += 4;
    nextShares += 4;
    rows += stride;
  } while (shares < end);
  storeRun(target, a, b, c, d, factor);
  storeRun(nextTarget, nextA, nextB, nextC, nextD, nextFactor);
}

/** Multi-head self-attention. A row of `qkv` is a token's query, key and value, each `width` long. */
export function attend(target: usize, qkv: usize, rows: usize, width: usize, scratch: usize): void {
  const bytes = width * 4;
  const stride = bytes * 3;
  // One head's keys, with a column for each token, and its values lie close together, where the cache can hold them.
  const keyBytes = (rows * 4 + RUN_BYTES - 1) & ~(RUN_BYTES - 1);
  const keys = scratch;
  const values = keys + HEAD_WIDTH * keyBytes;
  const scores = values + rows * HEAD_BYTES;
  const nextScores = scores + keyBytes + RUN_BYTES;
  const scale: f32 = 1 / sqrt<f32>(f32(HEAD_WIDTH));
  memory.fill(keys, 0, HEAD_WIDTH * keyBytes);
  for (let head: usize = 0; head < bytes; head += HEAD_BYTES) {
    for (let row: usize = 0; row < rows; row++) {
      const key = qkv + row * stride + bytes + head;
      for (let at: usize = 0; at < HEAD_WIDTH; at++)
        store<f32>(keys + at * keyBytes + row * 4, load<f32>(key + at * 4));
      for (let at: usize = 0; at < HEAD_BYTES; at += 16) {
        v128.store(values + row * HEAD_BYTES + at, v128.load(key + bytes + at));
      }
    }
    for (let row: usize = 0; row < rows; row += 2) {
      const next = min(row + 1, rows - 1);
      const query = qkv + row * stride + head;
      const nextQuery = qkv + next * stride + head;
      for (let at: usize = 0; at < keyBytes; at += RUN_BYTES) {
        combine(scores + at, nextScores + at, query, nextQuery, HEAD_WIDTH, keys + at, keyBytes, scale, scale);
      }
      const share: f32 = 1 / weigh(scores, rows);
      const nextShare: f32 = 1 / weigh(nextScores, rows);
      const mixed = target + row * bytes + head;
      const nextMixed = target + next * bytes + head;
      for (let at: usize = 0; at < HEAD_BYTES; at += RUN_BYTES) {
        combine(mixed + at, nextMixed + at, scores, nextScores, rows, values + at, HEAD_BYTES, share, nextShare);
      }
    }
  }
}
