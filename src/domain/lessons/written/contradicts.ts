import { stancesIn } from "../wording/refusals.ts";

/** "Never use npm" and "Use pnpm" agree, so these verbs tell nothing. */
const VAGUE = ["use", "write", "add", "keep", "make", "leave", "do"];

/** The first word of each clause. A refusal reaches to the end of its sentence, as in "Do not commit, push or merge". */
const ordersIn = (text: string) =>
  text.split(/\.\s/).flatMap((sentence) => {
    const clauses = stancesIn(sentence).filter(({ words }) => words.trim());
    return clauses.map(({ words }, at) => ({
      verb: words.match(/\p{L}+/u)?.[0] ?? "",
      refused: clauses.slice(0, at + 1).some(({ refused }) => refused),
    }));
  });

/** Whether the sentence opens by ordering what the rule forbids, or the reverse. The reader takes both for the rule. */
export function contradicts(sentence: string, rule: string): boolean {
  const [first] = ordersIn(sentence);
  if (!first || VAGUE.includes(first.verb)) return false;
  const same = ordersIn(rule).filter(({ verb }) => verb === first.verb);
  return same.length > 0 && same.every(({ refused }) => refused !== first.refused);
}
