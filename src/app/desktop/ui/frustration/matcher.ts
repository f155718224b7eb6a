const folded = (text: string) => text.normalize("NFKC").toLowerCase();

/** Whether a text holds every word that was typed, in any order and case. */
export function matcher(typed: string): (text: string) => boolean {
  const words = folded(typed).split(/\s+/);
  return (text) => words.every((word) => folded(text).includes(word));
}
