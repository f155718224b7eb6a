import { useLayoutEffect } from "preact/hooks";

const TYPING = "input:not([type=checkbox]), form, dialog";

/** The same with Caps Lock on. A keyboard with no Latin letters gives the one at that place on a Latin keyboard. */
function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  if ([...key].length > 1 || shiftKey) return key;
  return /^Key/.test(code) && /(?!\p{sc=Latin})[\p{L}\p{M}]/u.test(key)
    ? code.slice(3).toLowerCase()
    : key.toLowerCase();
}

/** Single keys, which rest while the operator types. Only those in `repeating` may be held down. */
export function useKeys(actions: Record<string, (() => unknown) | undefined>, repeating = false): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const action = actions[nameOf(event)];
      if (!action || event.ctrlKey || event.metaKey || event.altKey || (event.repeat && !repeating)) return;
      if ((event.target as Element).closest(TYPING)) return;
      event.preventDefault();
      action();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });
}
