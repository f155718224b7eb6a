import { SystemClock } from "../../../adapters/clock/system-clock.ts";
import type { Clock } from "../../../ports/clock.ts";
import { token, wiring } from "../wiring.ts";

export const CLOCK = token<Clock>("clock");

export const clockModule = wiring((provide) => provide(CLOCK, [], () => new SystemClock()));
