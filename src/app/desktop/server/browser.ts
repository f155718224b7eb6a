import { spawn } from "node:child_process";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** Hands the address to the operator's browser, which may outlive Oko. */
export function openBrowser(url: string, platform: NodeJS.Platform, failed: () => void): void {
  const [program = "xdg-open", ...args] = OPENERS[platform] ?? [];
  spawn(program, [...args, url], { stdio: "ignore", detached: true })
    .on("error", failed)
    .on("exit", (code) => code && failed())
    .unref();
}
