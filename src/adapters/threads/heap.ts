import { setFlagsFromString } from "node:v8";

/** Each heap would grow to four times what it holds before it is swept. This takes effect after the next sweep. */
export const sweepSooner = () => setFlagsFromString("--heap-growing-percent=30");

/**
 * From Node 24 on, the main thread's young heap soon takes 128 MB, which makes Oko no faster. A running program cannot
 * lower that limit, but it can stop the growth.
 */
export function keepHeapSmall(): void {
  sweepSooner();
  if (Number.parseInt(process.versions.node, 10) >= 24) setFlagsFromString("--semi-space-growth-factor=1");
}
