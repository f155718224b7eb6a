import { useLayoutEffect, useReducer, useRef } from "preact/hooks";

let openForms = 0;
const holders = new Set<() => void>();

/** For a form, as long as it is open. */
export function useEditing(): void {
  useLayoutEffect(() => {
    openForms++;
    return () => {
      openForms--;
      for (const release of holders) release();
    };
  }, []);
}

/**
 * The value, except that the one before stays while the new one `losesRecord` of an open form. Were the form to
 * vanish in mid-sentence, the rest of the sentence would be taken for shortcuts on the next record.
 */
export function useHeld<T>(value: T, losesRecord: boolean): T {
  const held = useRef(value);
  const [, release] = useReducer<number, void>((times) => times + 1, 0);
  if (openForms === 0 || !losesRecord) held.current = value;
  useLayoutEffect(() => {
    holders.add(release);
    return () => void holders.delete(release);
  }, []);
  return held.current;
}
