import { onTestFinished } from "vitest";
import { launchChromium } from "./chromium.mjs";
import { desktop } from "./desktop.ts";

/** A desktop in a browser, both of which last as long as the running test. */
export async function opened(oko, command) {
  const { url } = await desktop(oko, command);
  const browser = await launchChromium(oko.home);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 900, height: 700 } });
  page.setDefaultTimeout(90_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(url.origin) || faults.push(request.url()));
  await page.goto(url.href);

  const button = (name) => page.getByRole("button", { name, exact: true });
  const told = (text) => page.getByRole("status").getByText(text).waitFor();
  const submit = async (label, text) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press("Enter");
  };
  return { page, faults, button, told, submit };
}
