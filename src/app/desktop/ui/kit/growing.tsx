import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { number } from "../../../cli/output/words.ts";
import { Button } from "./button.tsx";

/** The first few of a list that can be long, and the button that shows more. */
export function useGrowing<T>(items: readonly T[], first: number): [shown: T[], more: ComponentChildren] {
  const [length, setLength] = useState(first);
  const more = items.length > length && (
    <p>
      <Button onPress={() => setLength(length * 4)}>Show more ({number(items.length - length)} left)</Button>
    </p>
  );
  return [items.slice(0, length), more];
}
