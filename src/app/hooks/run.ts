import { HOOKED_AGENTS } from "../../ports/hooks.ts";
import type { Environment } from "../environment.ts";

const MAX_PAYLOAD_BYTES = 50 * 1024 * 1024;

/** Answers the payload on stdin. It never fails: the agents take a hook's failure for a verdict or show it. */
export async function runHook(name: string, environment: Environment): Promise<void> {
  const log = async (error: unknown) => (await import("./log.ts")).logFailure(name, error, environment);
  try {
    const payload = await readPayload();
    const agent = HOOKED_AGENTS.find((each) => each === name || each.startsWith(`${name}-`));
    if (!agent) throw new Error(`no such agent; Oko has hooks for ${HOOKED_AGENTS.join(", ")}`);
    const { answerHook } = await import("./answer.ts");
    await answerHook({ agent, payload, environment, log });
  } catch (error) {
    await log(error);
  }
}

async function readPayload(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > MAX_PAYLOAD_BYTES) throw new Error(`the payload is larger than ${MAX_PAYLOAD_BYTES / 1024 / 1024} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
