import type { Instant } from "../../ports/clock.ts";
import type { RuleFiles } from "../../ports/rule-files.ts";
import { rulesIn } from "./block.ts";
import { type Decision, type DecisionRegister, decisionsOn, keyOf } from "./decisions.ts";
import type { Lesson } from "./lesson.ts";

export interface AdoptedRule {
  decision: Decision;
  /** The id that marks it in its file. */
  id: string;
  file: string;
  at: Instant;
  /** Absent when the file no longer holds it. */
  rule?: string;
  /** Absent when its sources have all been forgotten or dismissed. */
  lesson?: Lesson;
}

/** Each adoption with the words that the register does not keep. One that has neither file nor lesson is gone. */
export async function adoptedRules(
  register: DecisionRegister,
  lessons: readonly Lesson[],
  files: RuleFiles,
): Promise<AdoptedRule[]> {
  const owners = new Map(lessons.flatMap((lesson) => decisionsOn(lesson, register).map((each) => [each, lesson])));
  const adopted: AdoptedRule[] = [];
  for (const decision of register.decisions) {
    const { status, file, at } = decision;
    if (status !== "adopted" || !file) continue;
    const lesson = owners.get(decision);
    // A file that cannot be read must not keep the other rules from being reviewed or retired.
    const written = await files
      .read(file)
      .then((text = "") => [...rulesIn({ path: file, text })])
      .catch(() => []);
    const [id = lesson?.id, rule] = written.find(([each]) => keyOf(each) === decision.lesson) ?? [];
    if (id) adopted.push({ decision, id, file, at, rule, lesson });
  }
  return adopted;
}
