import { ContainerModule, type ServiceIdentifier } from "inversify";
import { MemoryMachine } from "../../../adapters/machine/memory-machine.ts";
import { Control } from "../../../domain/control/control.ts";
import { Delivery } from "../../../domain/delivery/delivery.ts";
import { digestFrom } from "../../../domain/delivery/digest.ts";
import { Intake } from "../../../domain/intake/intake.ts";
import { Lessons } from "../../../domain/lessons/lessons.ts";
import { Probes } from "../../../domain/probes/probes.ts";
import { actionsOf } from "../../../domain/routines/actions.ts";
import { Hosts } from "../../../domain/routines/hosts.ts";
import { Routines } from "../../../domain/routines/routines.ts";
import { Runner } from "../../../domain/routines/runner.ts";
import { ENVIRONMENT, SETTINGS } from "../environment.ts";
import { CLOCK } from "../ports/clock.ts";
import { MACHINE } from "../ports/machine.ts";
import { CHANNELS } from "../ports/notifications.ts";
import { PROGRAMS } from "../ports/programs.ts";
import { REGISTERS } from "../ports/storage.ts";
import { type Token, token, wiring } from "../wiring.ts";

/** Gives a function that makes a service when it is called, and not before. */
const LATER = token<<T>(service: Token<T>) => () => Promise<T>>("routines-later");

const services = wiring((provide) => {
  provide(
    Delivery,
    [REGISTERS, CHANNELS, PROGRAMS, SETTINGS, LATER],
    (registers, channels, programs, settings, later) => {
      const command = settings.digest_command;
      const own = async () => (await later(Lessons)()).digest();
      return new Delivery(registers, channels, command.length > 0 ? () => digestFrom(programs, command) : own);
    },
  );
  provide(Runner, [REGISTERS, MACHINE, CLOCK, LATER], (registers, machine, clock, later) => {
    const doers = { intake: later(Intake), control: later(Control), probes: later(Probes), delivery: later(Delivery) };
    return new Runner(registers, machine, clock, actionsOf(doers));
  });
  provide(Routines, [REGISTERS, MACHINE, CLOCK, Runner], (...needs) => new Routines(...needs));
  provide(Hosts, [REGISTERS, MACHINE, CLOCK], (...needs) => new Hosts(...needs));
});

const memoryMachine = wiring((provide) => provide(MACHINE, [ENVIRONMENT], ({ host }) => new MemoryMachine(host)));

export const routineServices = new ContainerModule((options) => {
  options
    .bind<unknown>(LATER)
    .toDynamicValue((context) => (service: ServiceIdentifier) => () => context.getAsync(service));
  if (!options.isBound(MACHINE)) memoryMachine.load(options);
  return services.load(options);
});
