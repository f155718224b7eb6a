import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fingerprint } from "../../domain/fingerprint.ts";
import { ABROAD } from "./samples/abroad.ts";
import { SHOP } from "./samples/shop.ts";
import { transcriptOf } from "./transcripts.ts";

/** Starts the demo's home afresh, with the samples dated back from now. */
export function installDemo(home: string, now: number): void {
  for (const folder of [".claude", ".codex", "oko"]) rmSync(join(home, folder), { recursive: true, force: true });
  for (const [index, script] of [...SHOP, ...ABROAD].entries()) {
    const { path, text } = transcriptOf(script, `${fingerprint("demo", index).slice(0, 8)}-demo`, now);
    mkdirSync(dirname(join(home, path)), { recursive: true, mode: 0o700 });
    writeFileSync(join(home, path), text, { mode: 0o600 });
  }
}
