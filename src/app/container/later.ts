import { ContainerModule, type ServiceIdentifier } from "inversify";
import { type Token, token } from "./wiring.ts";

/** Gives a service when it is asked for, to one that should not pay for it, or fail with it, until then. */
export const LATER = token<<T>(needed: Token<T>) => Promise<T>>("later");

export const withLater = (module: ContainerModule) =>
  new ContainerModule((options) => {
    options.bind<unknown>(LATER).toDynamicValue((context) => (needed: ServiceIdentifier) => context.getAsync(needed));
    return module.load(options);
  });
