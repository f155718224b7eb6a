import type { Catalogue } from "../../ports/catalogue.ts";
import type { Signal } from "../../ports/history.ts";

interface Bearer {
  session_id: string;
  key: string;
  ordinal: number;
  signals: Signal[];
}

export function placedSignals(bearers: readonly Bearer[]): Awaited<ReturnType<Catalogue["signals"]>> {
  return bearers
    .flatMap(({ signals, ...place }) => signals.map((signal) => ({ ...signal, ...place })))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
