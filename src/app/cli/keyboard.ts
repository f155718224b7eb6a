import { once } from "node:events";
import { createInterface } from "node:readline/promises";
import { PassThrough } from "node:stream";
import { Refusal } from "../../ports/refusal.ts";
import type { Cli } from "./cli.ts";
import { inert } from "./output/inert.ts";
import { bold, dim } from "./output/style.ts";

/** What each key does, in a word or two. One that is false is not offered. */
export type Keys<K extends string> = Record<K, string | false | undefined>;

const [CTRL_C, CTRL_D] = ["\x03", "\x04"];

export const canAsk = ({ flags }: Cli) => Boolean(process.stdin.isTTY && process.stdout.isTTY) && !flags.json;

/** Waits for one of the keys. Ctrl-C and Ctrl-D give undefined. */
export async function askKey<K extends string>(cli: Cli, keys: Keys<K>): Promise<K | undefined> {
  const offered = Object.entries(keys).flatMap(([key, label]) => (label ? [[key as K, `${label}`] as const] : []));
  const { stdin } = process;
  stdin.setRawMode(true);
  try {
    await cli.print(offered, (page) => page.line().spans(offered.map(([key, label]) => [bold(key), dim(` ${label}`)])));
    for (;;) {
      const pressed = stdin.read(1)?.toString();
      if (pressed === CTRL_C || pressed === CTRL_D || stdin.readableEnded) return undefined;
      if (pressed === undefined) await once(stdin, "readable");
      const chosen = offered.find(([key]) => key === pressed);
      if (chosen) return chosen[0];
    }
  } finally {
    stdin.setRawMode(false).pause();
  }
}

/** Lets the operator change one line. Ctrl-C gives undefined. */
export async function askLine(prompt: string, start: string): Promise<string | undefined> {
  const { stdin } = process;
  // Readline leaves a listener on its input, which on stdin would swallow the next key.
  const input = stdin.pipe(Object.assign(new PassThrough(), { setRawMode: (raw: boolean) => stdin.setRawMode(raw) }));
  const lines = createInterface({ input, output: process.stdout });
  const answer = lines.question(prompt).catch(() => undefined);
  lines.write(inert(start));
  const line = await Promise.race([answer, once(lines, "close").then(() => undefined)]);
  lines.close();
  stdin.unpipe(input);
  return line?.trim() || undefined;
}

/** Without a terminal nobody can say yes, so `--yes` must. */
export async function confirm(cli: Cli, doing: string): Promise<boolean> {
  if (canAsk(cli)) return (await askKey(cli, { y: doing, n: "stop" })) === "y";
  throw new Refusal("not-confirmed", `Nothing was done, since there is no terminal to ask on. To ${doing}, add --yes.`);
}
