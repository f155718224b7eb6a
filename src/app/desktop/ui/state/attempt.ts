import { useRef, useState } from "preact/hooks";
import type { Refusal } from "../../../../ports/refusal.ts";

/** Runs one change at a time, and keeps its refusal to be shown where it was asked for. */
export function useAttempt() {
  const [state, setState] = useState<{ busy: boolean; error?: Refusal }>({ busy: false });
  const running = useRef(false);

  const attempt = async (change: () => unknown) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await change();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: error as Refusal });
    }
    running.current = false;
  };
  return { ...state, attempt };
}
