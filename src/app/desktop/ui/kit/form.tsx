import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useAttempt } from "../state/attempt.ts";
import { useEditing } from "../state/editing.ts";
import { Button } from "./button.tsx";
import { Problem } from "./text.tsx";

export type Values = Record<string, string>;

interface Props {
  /** The words on its button. */
  verb: string;
  save(values: Values): Promise<unknown>;
  close(): void;
  children: ComponentChildren;
}

/** It checks nothing itself: what is missing or wrong is the service's to refuse, in the same words as in the CLI. */
export function Form({ verb, save, close, children }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const { busy, error, attempt } = useAttempt();
  useEditing();

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const first = form.current?.querySelector<HTMLElement>("input, textarea, select, button");
    first?.focus();
    form.current?.scrollIntoView({ block: "nearest" });
    if (first instanceof HTMLInputElement) first.select();
    return () => opener?.focus();
  }, []);

  return (
    <form
      ref={form}
      class="form"
      aria-label={verb}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || event.isComposing) return;
        event.stopPropagation();
        close();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        const values = Object.fromEntries(new FormData(event.currentTarget)) as Values;
        void attempt(() => save(values).then(close));
      }}
    >
      {children}
      <Problem error={error} />
      <div class="actions">
        <button type="submit" class="button primary" aria-busy={busy}>
          {verb}
        </button>
        <Button look="quiet" onPress={close}>
          Cancel
        </Button>
      </div>
    </form>
  );
}

export function Field({
  label,
  name,
  hint,
  initial,
}: {
  label: string;
  name: string;
  hint?: string;
  initial?: string;
}) {
  return (
    <label class="field">
      <span>{label}</span>
      <input name={name} dir="auto" autocomplete="off" placeholder={hint} defaultValue={initial} />
    </label>
  );
}
