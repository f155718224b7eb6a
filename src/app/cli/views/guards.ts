import type { Standing } from "../../../domain/guards/counts.ts";
import type { Guard } from "../../../domain/guards/guard.ts";
import type { ListedGuard } from "../../../domain/guards/guards.ts";
import type { BrokenGuard } from "../../../domain/guards/mistakes.ts";
import { projectName } from "../../../domain/sessions/paths.ts";
import type { Page } from "../output/page.ts";
import { bold, dim, red, type Span, yellow } from "../output/style.ts";
import { count, number, when } from "../output/words.ts";

export function guardRecord(page: Page, guard: Guard): Page {
  return page.heading(`Guard ${guard.name}`).fields([
    ["on", guard.on],
    ["matches", guard.matches],
    ["quoted", guard.quoted],
    ["except", guard.except],
    ["paths", guard.paths?.join("\n")],
    ["branch", guard.branch?.join(", ")],
    ["needs command", guard.needs_command],
    ["needs edit", guard.needs_edit?.join("\n")],
    ["min lines", guard.min_lines?.toString()],
    ["min options", guard.min_options?.toString()],
    ["before", guard.before],
    ["unless asked", guard.unless_asked],
    ["say", guard.say],
    ["mode", guard.mode],
    ["project", guard.project ? page.path(guard.project) : "all"],
  ]);
}

const REMARKS: Record<Standing, (guard: ListedGuard) => Span> = {
  "never-fired": () => dim("never fired"),
  "always-overridden": () => yellow("always overridden"),
  working: ({ last_fired_at = "" }) => dim(`last ${when(last_fired_at)}`),
};

export function guardList(page: Page, { guards, broken }: { guards: ListedGuard[]; broken: BrokenGuard[] }): void {
  page.line(bold(count(guards.length, "guard")));
  const columns = [
    { title: "guard", flexible: true },
    { title: "on" },
    { title: "mode" },
    { title: "project", flexible: true },
    { title: "fired", right: true },
    { title: "" },
  ];
  const rows = guards.map((guard) => {
    const { name, on, mode, project, firings, standing } = guard;
    return [bold(name), on, mode, project ? projectName(project) : "all", number(firings), REMARKS[standing](guard)];
  });
  if (rows.length > 0) page.gap().table(columns, rows);
  for (const { name, problem } of broken)
    page.gap().text(red(`${name} is broken, and is skipped. ${problem}`), { lead: "  " });
  page.next(rows.length > 0 ? "guards test NAME" : "guards draft");
}
