import { useLayoutEffect } from "preact/hooks";

const TYPING = "input:not([type=checkbox]), textarea, select, form, dialog";

/** Single keys, which rest while the operator types. Only those in `repeating` may be held down. */
export function useKeys(actions: Record<string, (() => unknown) | undefined>, repeating = false): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const action = actions[event.key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey || (event.repeat && !repeating)) return;
      if ((event.target as Element).closest(TYPING)) return;
      event.preventDefault();
      action();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });
}
