import "reflect-metadata";
import { Container, type ContainerModule, type ServiceIdentifier } from "inversify";
import type { Environment } from "../environment.ts";
import { environmentModule } from "./environment.ts";
import { clockModule } from "./ports/clock.ts";
import { gitModule } from "./ports/git.ts";
import { machineModule } from "./ports/machine.ts";
import { notificationsModule } from "./ports/notifications.ts";
import { processesModule } from "./ports/processes.ts";
import { programsModule } from "./ports/programs.ts";
import { readerModule } from "./ports/reader.ts";
import { ruleFilesModule } from "./ports/rule-files.ts";
import { storageModule } from "./ports/storage.ts";
import { transcriptsModule } from "./ports/transcripts.ts";
import { writerModule } from "./ports/writer.ts";
import { intakeServices } from "./services/intake.ts";
import { momentServices } from "./services/moments.ts";
import { LATER, type Token } from "./wiring.ts";

export interface Services {
  get<T>(token: Token<T>): Promise<T>;
}

type Substitutes = readonly (readonly [Token<unknown>, unknown])[];

const PORTS = [
  clockModule,
  machineModule,
  storageModule,
  transcriptsModule,
  readerModule,
  programsModule,
  notificationsModule,
  processesModule,
  gitModule,
  ruleFilesModule,
  writerModule,
];

/** Oko's services over these adapters. A substitute takes the place of what a module binds to its token. */
export function compose(adapters: readonly ContainerModule[], substitutes: Substitutes = []): Services {
  const container = new Container();
  container.load(...adapters, intakeServices, momentServices);
  for (const [token, adapter] of substitutes) {
    if (adapter !== undefined) container.rebind(token as ServiceIdentifier).toConstantValue(adapter);
  }

  let further: Promise<void> | undefined;
  const get = async <T>(token: Token<T>): Promise<T> => {
    if (!container.isBound(token as ServiceIdentifier)) {
      further ??= import("./services/further.ts").then(({ FURTHER_SERVICES }) => container.load(...FURTHER_SERVICES));
      await further;
    }
    return container.getAsync(token as ServiceIdentifier<T>);
  };
  container.bind(LATER as ServiceIdentifier).toConstantValue(get);
  return { get };
}

/** Oko's services over this machine. */
export const composeFor = (environment: Environment, substitutes?: Substitutes): Services =>
  compose([environmentModule(environment), ...PORTS], substitutes);
