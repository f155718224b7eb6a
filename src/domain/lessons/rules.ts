import type { Clock } from "../../ports/clock.ts";
import { Refusal } from "../../ports/refusal.ts";
import type { Registers } from "../../ports/registers.ts";
import type { RuleFiles } from "../../ports/rule-files.ts";
import { adoptedRules } from "./adopted.ts";
import { type Adoption, adopt, applying, type Edit, requireRule, requireRuleFile } from "./adoption.ts";
import { markOf, withoutRule } from "./block.ts";
import { DECISIONS, type DecisionRegister, decide, decisionsOn, replacing } from "./decisions.ts";
import type { Lesson } from "./lesson.ts";
import { findLesson, type Lessons } from "./lessons.ts";

export interface AdoptRequest {
  /** An absolute path. */
  into: string;
  /** The rule, in place of the lesson's action. */
  text?: string;
}

interface Retiring {
  projects?: readonly string[];
  anyway?: boolean;
}

/** What the operator decides about lessons. Files change under the register's lock, and first, so a step can be repeated. */
export class Rules {
  constructor(
    private readonly lessons: Lessons,
    private readonly registers: Registers,
    private readonly files: RuleFiles,
    private readonly clock: Clock,
  ) {}

  /** What `adopt` would do. It writes nothing. */
  async preview(id: string, request: AdoptRequest): Promise<Adoption> {
    return this.plan(await this.lessons.find(id), request, await this.registers.read(DECISIONS));
  }

  /** `show` is given the change before it is written. */
  async adopt(id: string, request: AdoptRequest, show?: (adoption: Adoption) => Promise<void>): Promise<Adoption> {
    const lesson = await this.lessons.find(id);
    return this.registers.update(DECISIONS, async (register) => {
      const adoption = await this.plan(lesson, request, register);
      const { file, status, changed, before, after } = adoption;
      await show?.(adoption);
      if (changed) await this.files.edit(file, applying({ file, before, after }));

      const earlier = decisionsOn(lesson, register).filter((each) => each.status !== "adopted" || each.file === file);
      const same = earlier.find((each) => each.status === "adopted");
      if (status === "ignored" || (same && !changed)) return [register, adoption];
      const decision = decide(lesson, { status, file, at: await this.clock.now() });
      return [replacing(register, earlier, [{ ...decision, ...same, at: decision.at }]), adoption];
    });
  }

  async reject(id: string): Promise<Lesson & { status: "rejected" }> {
    const lesson = await this.lessons.find(id);
    requireRule(lesson);
    const rejected = { ...lesson, status: "rejected" } as const;
    return this.registers.update(DECISIONS, async (register) => {
      const earlier = decisionsOn(lesson, register);
      const file = earlier.find(({ status }) => status === "adopted")?.file;
      const next = { action: "retire-rule", lesson: lesson.id } as const;
      if (file) throw new Refusal("adopted", `Its rule is in ${file}.`, { next });
      if (earlier.some(({ status }) => status === "rejected")) return [register, rejected];
      return [
        replacing(register, earlier, [decide(lesson, { status: "rejected", at: await this.clock.now() })]),
        rejected,
      ];
    });
  }

  /**
   * Takes the rule out of every file that it was adopted into. One whose folder has gone is looked for in `projects`.
   * If it is in none, it may live on wherever the folder went, so only `anyway` retires it.
   */
  async retire(
    typed: string,
    { projects = [], anyway = false }: Retiring = {},
  ): Promise<{ id: string; merged: string[]; status: "retired"; edits: Edit[] }> {
    const { lessons } = await this.lessons.all();
    return this.registers.update(DECISIONS, async (register) => {
      const adopted = await adoptedRules(register, lessons, this.files, projects);
      const orphans = new Map(
        adopted.flatMap(({ id, lesson }) => (lesson ? [] : [[id, { id, merged: [], sources: [] }]])),
      );
      const subject = findLesson([...lessons, ...orphans.values()], typed);
      const earlier = decisionsOn(subject, register);
      if (!earlier.some(({ status }) => status !== "rejected")) {
        const next = { action: "reject-lesson", lesson: subject.id } as const;
        throw new Refusal("not-adopted", `${subject.id} was never adopted, so there is no rule to take out.`, { next });
      }

      const edits: Edit[] = [];
      const own = adopted.filter(({ decision }) => earlier.includes(decision));
      const lost = own.find(({ gone }) => gone === "folder");
      if (lost && !anyway) {
        const message = `The folder of ${lost.file} has gone. If the project has moved, retire the rule from its new folder.`;
        throw new Refusal("project-moved", message, { next: { action: "retire-anyway", lesson: subject.id } });
      }
      for (const { id, file } of own) {
        const before = (await this.files.read(file)) ?? "";
        const after = withoutRule({ path: file, text: before }, id);
        if (after.includes(markOf(id))) {
          const way = `Delete the rule marked ${markOf(id)} yourself, then retire it again.`;
          throw new Refusal("rule-moved", `The rule in ${file} is no longer an item of Oko's block. ${way}`);
        }
        if (after === before) continue;
        await this.files.edit(file, applying({ file, before, after }));
        edits.push({ file, before, after });
      }
      const retired = decide(subject, { status: "retired", at: await this.clock.now() });
      return [
        own.length > 0 ? replacing(register, earlier, [retired]) : register,
        { id: subject.id, merged: subject.merged ?? [], status: "retired", edits },
      ];
    });
  }

  private async plan(lesson: Lesson, { into, text }: AdoptRequest, register: DecisionRegister): Promise<Adoption> {
    requireRuleFile(into);
    const adopted = await adoptedRules(register, [lesson], this.files);
    const mark = adopted.find((each) => each.lesson && each.rule && each.file === into)?.id;
    const before = await this.files.read(into);
    const file = { path: into, text: before ?? (await this.files.openingOf(into)) };
    return { ...adopt(lesson, file, text, mark), before: before ?? "" };
  }
}
