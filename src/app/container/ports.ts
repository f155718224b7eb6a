// Each port, with its adapter on a real machine. The in-memory ones are in harness.ts.

import { join } from "node:path";
import { SystemClock } from "../../adapters/clock/system-clock.ts";
import type { ParserThreads } from "../../domain/intake/parse-transcript.ts";
import type { Checkouts } from "../../ports/checkouts.ts";
import type { Clock } from "../../ports/clock.ts";
import type { Git } from "../../ports/git.ts";
import type { HookInstaller } from "../../ports/hook-installer.ts";
import type { HookMemory } from "../../ports/hook-memory.ts";
import type { Machine } from "../../ports/machine.ts";
import type { Meanings } from "../../ports/meanings.ts";
import type { Paraphrases } from "../../ports/paraphrases.ts";
import type { Processes } from "../../ports/processes.ts";
import type { Programs } from "../../ports/programs.ts";
import type { Reader } from "../../ports/reader.ts";
import type { Registers } from "../../ports/registers.ts";
import type { RuleFiles } from "../../ports/rule-files.ts";
import type { StoredText } from "../../ports/stored-text.ts";
import type { Transcripts } from "../../ports/transcripts.ts";
import type { Writer } from "../../ports/writer.ts";
import { okoCommand } from "../environment.ts";
import { parserThreads } from "../intake/threads.ts";
import { channelsFor } from "./channels.ts";
import { journalledFiles, journalledRegisters } from "./journal.ts";
import { languageModelFor, writingModelFor } from "./language-models.ts";
import { instance, type Part, part } from "./part.ts";
import { localRegisters, localStore, sharedStore } from "./stores.ts";
import { dataFolder, environment, exclude, settings } from "./values.ts";

const agents = part([], async () => (await import("../../adapters/agents/agents.ts")).AGENTS);
const variables = part([environment], ({ env }) => env);

export const clock: Part<Clock> = part([], () => new SystemClock());
export const machine: Part<Machine> = instance(() => import("../../adapters/machine/local-machine.ts"), "LocalMachine", [dataFolder, environment]);
export const git: Part<Git> = instance(() => import("../../adapters/git/system-git.ts"), "SystemGit", [variables]);
export const checkouts: Part<Checkouts> = instance(() => import("../../adapters/git/disk-checkouts.ts"), "DiskCheckouts", [environment]);
export const processes: Part<Processes> = instance(() => import("../../adapters/processes/system-processes.ts"), "SystemProcesses", []);
export const backtracking = part([], async () => (await import("../../adapters/patterns/timed-backtracking.ts")).timedBacktracking());
export const programs: Part<Programs> = instance(() => import("../../adapters/programs/child-programs.ts"), "ChildPrograms", [part([environment], okoCommand), variables]);
const diskRuleFiles: Part<RuleFiles> = instance(() => import("../../adapters/rule-files/disk-rule-files.ts"), "DiskRuleFiles", [agents, environment]);
export const ruleFiles = part([diskRuleFiles], journalledFiles);
export const channels = part([settings, environment, programs], channelsFor);

const store = part([settings, environment], ({ store }, environment) => (store ? sharedStore(store) : localStore(environment)));
export const registers = part([store], async (store) => journalledRegisters(await store.registers()));
export const catalogue = part([store], (store) => store.catalogue());
/** What is shared with the hooks stays in this machine's files, even when all else is in a shared store. */
export const machineRegisters: Part<Registers> = part([registers, settings, environment], (registers, { store }, environment) => (store ? localRegisters(environment) : registers));
export const hookMemory: Part<HookMemory> = instance(() => import("../hooks/file-hook-memory.ts"), "FileHookMemory", [environment]);

export const hookInstaller: Part<HookInstaller> = part([environment], async (environment) => (await import("../hooks/installer.ts")).hookInstaller(environment));

export const transcripts: Part<Transcripts> = instance(() => import("../../adapters/transcripts/file-transcripts.ts"), "FileTranscripts", [agents, environment]);
export const storedText: Part<StoredText> = instance(() => import("../../adapters/agents/stored-text.ts"), "AgentsStoredText", []);
export const threads: Part<ParserThreads> = part([environment, exclude], parserThreads);

const bundled = () => import("../../adapters/readers/bundled/index.ts");
const bundledModel = instance(bundled, "BundledModel", [part([environment], ({ root }) => join(root, "assets", "reader"))]);
const languageModel = part([settings, environment], languageModelFor);
export const paraphrases: Part<Paraphrases> = instance(bundled, "BundledParaphrases", [bundledModel]);
export const meanings: Part<Meanings> = instance(bundled, "BundledMeanings", [bundledModel]);
export const ruleMeanings: Part<Meanings> = instance(bundled, "BundledRuleMeanings", [bundledModel]);
export const bundledReader: Part<Reader> = instance(bundled, "BundledReader", [bundledModel]);
/** The one that the settings name. */
export const reader: Part<Reader> = part([settings, bundledReader, languageModel], async ({ reader }, own, model) => {
  if (reader === "bundled") return own;
  const { LanguageModelReader } = await import("../../adapters/readers/language-models/reader.ts");
  return new LanguageModelReader(model);
});
export const writer: Part<Writer> = instance(() => import("../../adapters/writers/language-model-writer.ts"), "LanguageModelWriter", [
  part([settings, environment], writingModelFor),
]);
