/**
 * A 64-bit hash of the parts, as 16 hex digits. Stored ids are made of it, so it must never change.
 * It spreads well and is the same everywhere; it is not cryptographic.
 */
export function fingerprint(...parts: readonly (string | number)[]): string {
  const text = parts.join("\0");
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    high = (scramble(high ^ text.charCodeAt(index)) + low) | 0;
    low = scramble(low ^ high);
  }
  return [scramble(high ^ text.length), scramble(low ^ high)]
    .map((half) => (half >>> 0).toString(16).padStart(8, "0"))
    .join("");
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
