import type { ComponentChildren } from "preact";
import { useKeys } from "../state/keys.ts";

interface Props {
  onPress(): unknown;
  children: ComponentChildren;
  /** The key that presses it. */
  shortcut?: string;
  look?: "primary" | "quiet";
  disabled?: boolean;
  title?: string;
}

export function Button({ onPress, children, shortcut, look, disabled, title }: Props) {
  useKeys(shortcut && !disabled ? { [shortcut]: onPress } : {});
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      onClick={() => onPress()}
      disabled={disabled}
      title={title}
      aria-keyshortcuts={shortcut}
      data-key={shortcut}
    >
      {children}
    </button>
  );
}
