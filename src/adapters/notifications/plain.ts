/** The text without the control characters, other than line breaks, that a program or its arguments could act on. */
export const withoutControls = (text: string) => text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, " ");

/** Slack and the Linux notification daemons both read these three characters as markup. */
export const withoutMarkup = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** Text that starts with a dash would be read as an option. */
export const asArgument = (text: string) => withoutControls(text).replace(/^(?=-|$)/, " ");
