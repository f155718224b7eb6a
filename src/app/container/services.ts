// The domain's services, one a line, each after those that it needs. Use cases know them by these names.
import { instance, lazy, named, part } from "./part.ts";
import * as port from "./ports.ts";
import { catalogue, clock, registers } from "./ports.ts";
import { exclude, folders, here, host, knownLessons, settings } from "./values.ts";

// Sessions and moments
export const sessions = instance(() => import("../../domain/history/sessions.ts"), "Sessions", [catalogue, registers]);
export const scanner = instance(() => import("../../domain/moments/scanner.ts"), "Scanner", [registers, catalogue]);
export const moments = instance(() => import("../../domain/moments/moments.ts"), "Moments", [registers, catalogue, knownLessons]);
export const triage = instance(() => import("../../domain/triage/triage.ts"), "Triage", [registers, catalogue, clock]);
export const dismissals = instance(() => import("../../domain/triage/dismissals.ts"), "Dismissals", [registers, catalogue, clock]);
export const defects = instance(() => import("../../domain/defects/defects.ts"), "Defects", [registers, moments, clock, port.programs]);

// Projects
export const grouping = instance(() => import("../../domain/projects/grouping.ts"), "Grouping", [catalogue, registers, port.machineRegisters, port.checkouts, here]);
export const projects = instance(() => import("../../domain/projects/projects.ts"), "Projects", [registers, grouping, port.checkouts, clock]);

// Intake
const indexer = instance(() => import("../../domain/intake/indexer.ts"), "Indexer", [port.transcripts, port.threads, catalogue, scanner, grouping, host, exclude]);
export const lastSync = instance(() => import("../../domain/intake/last-sync.ts"), "LastSync", [port.machineRegisters, clock]);
const upgrade = instance(() => import("../../domain/intake/upgrade.ts"), "Upgrade", [catalogue, lazy(port.storedText), scanner]);
export const intake = instance(() => import("../../domain/intake/intake.ts"), "Intake", [
  port.transcripts,
  catalogue,
  indexer,
  grouping,
  upgrade,
  named({ host, exclude, folders }),
  lastSync,
]);

// Readings
const restatements = instance(() => import("../../domain/moments/restatements.ts"), "Restatements", [port.paraphrases, catalogue, registers]);
const backlog = instance(() => import("../../domain/readings/backlog.ts"), "Backlog", [catalogue, exclude]);
export const turnMeanings = instance(() => import("../../domain/readings/turn-meanings.ts"), "TurnMeanings", [port.meanings, catalogue, backlog, clock]);
export const tutor = instance(() => import("../../domain/readings/personal/tutor.ts"), "Tutor", [registers, catalogue, lazy(port.meanings), port.machineRegisters, clock]);
const personalReader = instance(() => import("../../domain/readings/personal/personal-reader.ts"), "PersonalReader", [port.reader, port.meanings, port.machineRegisters]);
export const readings = instance(() => import("../../domain/readings/readings.ts"), "Readings", [
  named({ reader: personalReader, tutor, catalogue, backlog, turnMeanings, scanner, restatements, clock }),
]);
export const activity = instance(() => import("../../domain/history/activity.ts"), "Activity", [catalogue, registers, clock, exclude]);
export const evaluation = instance(() => import("../../domain/readings/evaluation/evaluation.ts"), "Evaluation", [port.reader, clock]);

// Risk
export const risks = instance(() => import("../../domain/risk/risks.ts"), "Risks", [catalogue, sessions]);
export const hindsight = instance(() => import("../../domain/risk/hindsight.ts"), "Hindsight", [catalogue, registers, sessions]);
export const turnExport = instance(() => import("../../domain/risk/turn-export.ts"), "TurnExport", [catalogue]);
export const baselineNote = instance(() => import("../../domain/risk/baseline-note.ts"), "BaselineNote", [risks, port.machineRegisters]);
const alarm = instance(() => import("../../domain/risk/alarm.ts"), "Alarm", [port.machineRegisters, port.channels, clock]);
export const alerts = instance(() => import("../../domain/risk/alerts.ts"), "Alerts", [catalogue, risks, alarm, baselineNote, clock, here]);

// Guards
export const guards = instance(() => import("../../domain/guards/guards.ts"), "Guards", [port.machineRegisters, clock]);
export const backtests = instance(() => import("../../domain/guards/backtest/backtests.ts"), "Backtests", [catalogue, port.transcripts, here]);

// Lessons
export const habits = instance(() => import("../../domain/history/project-habits.ts"), "ProjectHabits", [lazy(catalogue)]);
const corrections = instance(() => import("../../domain/lessons/corrections.ts"), "Corrections", [catalogue, registers, port.meanings, turnMeanings, habits]);
export const evidence = instance(() => import("../../domain/lessons/evidence.ts"), "EvidenceSources", [registers, lazy(catalogue), lazy(corrections), exclude]);
export const writtenRules = instance(() => import("../../domain/lessons/written/written-rules.ts"), "WrittenRules", [
  port.ruleFiles,
  lazy(port.ruleMeanings),
  port.machineRegisters,
]);
export const lessons = instance(() => import("../../domain/lessons/lessons.ts"), "Lessons", [evidence, registers, writtenRules, lazy(port.meanings)]);
export const regrouping = instance(() => import("../../domain/lessons/grouping/regrouping.ts"), "Regrouping", [lessons, registers]);
export const placement = instance(() => import("../../domain/lessons/placement.ts"), "Placement", [lazy(catalogue), port.ruleFiles]);
export const rules = instance(() => import("../../domain/lessons/rules.ts"), "Rules", [lessons, registers, port.ruleFiles, clock]);
export const review = instance(() => import("../../domain/lessons/review/review.ts"), "Review", [evidence, lessons, catalogue, registers, port.ruleFiles, guards, lazy(backtests)]);
export const drafts = instance(() => import("../../domain/lessons/drafts.ts"), "Drafts", [lessons, port.writer, catalogue, registers]);
export const checkableRules = instance(() => import("../../domain/lessons/written/checkable-rules.ts"), "CheckableRules", [catalogue, writtenRules, port.ruleFiles, exclude]);
export const guardOffers = instance(() => import("../../domain/lessons/guard-offers.ts"), "GuardOffers", [guards, backtests, habits]);

// Fixes
export const offers = instance(() => import("../../domain/fixes/offers.ts"), "Offers", [guardOffers, placement]);
export const refining = instance(() => import("../../domain/fixes/refining/refining.ts"), "Refining", [evidence, catalogue, registers, habits, backtests, port.writer, clock]);
export const proposals = instance(() => import("../../domain/fixes/proposals.ts"), "Proposals", [evidence, catalogue, registers, triage, clock]);
export const board = instance(() => import("../../domain/fixes/board.ts"), "Board", [evidence, lessons, guards, registers, port.ruleFiles, lazy(proposals)]);
export const lastBoard = instance(() => import("../../domain/fixes/last-board.ts"), "LastBoard", [port.machineRegisters, lazy(catalogue), exclude]);
export const upkeep = instance(() => import("../../domain/fixes/upkeep.ts"), "Upkeep", [registers, catalogue, port.ruleFiles, clock]);

// Oversight
export const inventory = instance(() => import("../../domain/oversight/inventory.ts"), "Inventory", [catalogue, registers, clock, here]);
export const oversight = instance(() => import("../../domain/oversight/oversight.ts"), "Oversight", [sessions, catalogue, registers, clock]);
export const owedTasks = instance(() => import("../../domain/oversight/owed.ts"), "OwedTasks", [catalogue, registers, clock, here]);
export const control = instance(() => import("../../domain/oversight/control.ts"), "Control", [intake, readings, inventory, risks, alerts, owedTasks, clock]);

// Probes. A source that cannot be opened fails only its own probes.
const probeSources = named({
  processes: lazy(instance(() => import("../../domain/probes/sources/processes.ts"), "ProcessSource", [port.processes, clock])),
  indexes: lazy(instance(() => import("../../domain/probes/sources/indexes.ts"), "IndexSource", [port.git])),
  commits: lazy(instance(() => import("../../domain/probes/sources/commits.ts"), "CommitSource", [intake, port.transcripts, catalogue, grouping, registers, clock, here])),
  sessions: lazy(part([intake, inventory], async (...needs) => (await import("../../domain/probes/sources/catalogued.ts")).sessionSource(...needs))),
  signals: lazy(part([intake, catalogue, exclude], async (...needs) => (await import("../../domain/probes/sources/catalogued.ts")).signalSource(...needs))),
});
export const probes = instance(() => import("../../domain/probes/probes.ts"), "Probes", [registers, clock, probeSources, lazy(port.git), host, port.backtracking]);

// Routines. An idle tick opens nothing, and a broken store fails one job.
const digest = part([settings, port.programs, lazy(lessons)], async ({ digest_command }, ...needs) =>
  (await import("../../domain/delivery/digest.ts")).digestSource(digest_command, ...needs),
);
const delivery = instance(() => import("../../domain/delivery/delivery.ts"), "Delivery", [registers, port.channels, digest]);
const weekly = instance(() => import("../../domain/delivery/weekly.ts"), "WeeklyReview", [review, port.channels, clock]);
const actions = part(
  [named({ intake: lazy(intake), control: lazy(control), probes: lazy(probes), delivery: lazy(delivery), turnMeanings: lazy(turnMeanings), weekly: lazy(weekly) })],
  async (services) => (await import("../../domain/routines/actions.ts")).actionsOf(services),
);
const runner = instance(() => import("../../domain/routines/runner.ts"), "Runner", [registers, port.machine, clock, actions]);
export const routines = instance(() => import("../../domain/routines/routines.ts"), "Routines", [registers, port.machine, clock, runner]);
export const hosts = instance(() => import("../../domain/routines/hosts.ts"), "Hosts", [registers, port.machine, clock]);

// Store
export const forgetting = instance(() => import("../../domain/store/forgetting.ts"), "Forgetting", [catalogue, registers, port.machineRegisters, port.hookMemory, clock]);
export const merger = instance(() => import("../../domain/store/merger.ts"), "Merger", [registers, catalogue]);
