import type { Channel } from "../../../ports/notifications.ts";
import { token, wiring } from "../wiring.ts";

/** The channels that are configured and not switched off. */
export const CHANNELS = token<Channel[]>("channels");

export const notificationsModule = wiring((provide) => provide(CHANNELS, [], () => []));
