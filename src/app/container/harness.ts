import { FakeClock } from "../../adapters/clock/fake-clock.ts";
import { MemoryCheckouts } from "../../adapters/git/memory-checkouts.ts";
import { MemoryGit } from "../../adapters/git/memory-git.ts";
import { MemoryHookInstaller } from "../../adapters/hooks/memory-hook-installer.ts";
import { MemoryHookMemory } from "../../adapters/hooks/memory-hook-memory.ts";
import { MemoryMachine } from "../../adapters/machine/memory-machine.ts";
import { MemoryChannel } from "../../adapters/notifications/memory-channel.ts";
import { MemoryProcesses } from "../../adapters/processes/memory-processes.ts";
import { ScriptedPrograms } from "../../adapters/programs/scripted-programs.ts";
import { ScriptedMeanings } from "../../adapters/readers/scripted-meanings.ts";
import { ScriptedParaphrases, ScriptedReader } from "../../adapters/readers/scripted-reader.ts";
import { MemoryRuleFiles } from "../../adapters/rule-files/memory-rule-files.ts";
import { MemoryCatalogue } from "../../adapters/storage/memory/memory-catalogue.ts";
import { MemoryRegisters } from "../../adapters/storage/memory/memory-registers.ts";
import { SameThread } from "../../adapters/threads/same-thread.ts";
import { MemoryTranscripts } from "../../adapters/transcripts/memory-transcripts.ts";
import { ScriptedWriter } from "../../adapters/writers/scripted-writer.ts";
import type { Environment } from "../environment.ts";
import { Config, type Settings } from "../settings/settings.ts";
import { facadeOver } from "../use-cases/facade.ts";
import { assemble } from "./container.ts";
import { journalledFiles, journalledRegisters } from "./journal.ts";

const NOWHERE: Environment = { env: {}, home: "/home/operator", platform: "linux", host: "desk", root: "/oko" };

function memoryAdapters(host: string) {
  return {
    clock: new FakeClock(),
    machine: new MemoryMachine(host),
    registers: new MemoryRegisters(),
    catalogue: new MemoryCatalogue(),
    transcripts: new MemoryTranscripts(),
    reader: new ScriptedReader(),
    meanings: new ScriptedMeanings(),
    paraphrases: new ScriptedParaphrases(),
    programs: new ScriptedPrograms(),
    processes: new MemoryProcesses(),
    checkouts: new MemoryCheckouts(),
    git: new MemoryGit(),
    ruleFiles: new MemoryRuleFiles(),
    hookMemory: new MemoryHookMemory(),
    hookInstaller: new MemoryHookInstaller(),
    writer: new ScriptedWriter(),
    desktop: new MemoryChannel("desktop"),
    slack: new MemoryChannel("slack"),
  };
}

type Adapters = ReturnType<typeof memoryAdapters>;

export interface HarnessOptions {
  settings?: Partial<Settings>;
  host?: string;
  /** Adapters of another harness, to stand for a second process or machine. */
  shared?: Partial<Adapters>;
}

/** The facade on in-memory adapters, which are returned too. `parts` reaches a service that has no use case. */
export function harness({ settings, host = NOWHERE.host, shared }: HarnessOptions = {}) {
  const adapters = { ...memoryAdapters(host), ...shared };
  const { desktop, slack, ...ports } = adapters;
  const environment = { ...NOWHERE, host };
  const config = new Config(new MemoryRegisters(), environment);
  const parts = assemble(environment, {
    ...ports,
    ruleMeanings: ports.meanings,
    registers: journalledRegisters(ports.registers),
    ruleFiles: journalledFiles(ports.ruleFiles),
    config,
    settings: config.settings().then((defaults) => ({ ...defaults, ...settings })),
    channels: [desktop, slack],
    threads: new SameThread(),
  });
  return { ...facadeOver(parts), ...adapters, parts };
}
