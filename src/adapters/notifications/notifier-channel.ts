import type { Channel, Notice } from "../../ports/notifications.ts";
import { asArgument, withoutMarkup } from "./plain.ts";

/** A Windows toast reports back only once it has left the screen. */
const TIMEOUT_SECONDS = 30;

/** The desktop on Linux and Windows. */
export class NotifierChannel implements Channel {
  readonly name = "desktop";

  async send({ title, body }: Notice): Promise<void> {
    const { default: notifier } = await import("node-notifier");
    // notify-send reads backslash escapes in the body, and the daemon behind it reads markup.
    const message = notifier instanceof notifier.NotifySend ? withoutMarkup(body).replaceAll("\\", "\\\\") : body;
    const notification = { title: asArgument(title), message: asArgument(message), "app-name": "Oko" };

    await new Promise<void>((resolve, reject) => {
      const late = new Error(`the desktop did not answer within ${TIMEOUT_SECONDS} s`);
      setTimeout(reject, TIMEOUT_SECONDS * 1000, late).unref();
      // After a success, whatever the program wrote to stderr arrives here as a string.
      notifier.notify(notification, (error) => (error instanceof Error ? reject(explained(error)) : resolve()));
    });
  }
}

/** The library's message repeats the whole command line, and the program's complaint follows it. */
function explained(error: NodeJS.ErrnoException): Error {
  if (error.code === "ENOENT" || error.message.includes("must be installed")) {
    return new Error("notify-send is not installed; it comes with libnotify");
  }
  const complaint = error.message.split("\n").slice(1).join(" ").trim();
  return new Error(`the desktop refused the notification (${complaint || `exit ${error.code}`})`);
}
