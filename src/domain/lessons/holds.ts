import { normalise } from "../text/normalise.ts";
import { markOf } from "./block.ts";
import type { Lesson } from "./lesson.ts";
import { inContext, linesIn } from "./written/lines.ts";

/** What a rule file tells the agent. */
export class Instructions {
  private readonly words: string;

  constructor(private readonly text: string) {
    this.words = normalise(text);
  }

  /** Word for word, however it is wrapped, listed or punctuated. */
  say(rule: string): boolean {
    const words = normalise(rule);
    return words !== "" && this.words.includes(words);
  }

  /** By the lesson's mark, by its rule word for word, or by the sentence that was found to mean the same. */
  hold({ id, action, written }: Lesson): boolean {
    if (this.text.includes(markOf(id)) || this.say(action)) return true;
    if (!written) return false;
    // A list's item is quoted after the list's lead, which other items may part from it.
    return this.say(written.rule) || linesIn(this.text).some((line) => inContext(line) === written.rule);
  }
}
