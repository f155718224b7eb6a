import { ContainerModule } from "inversify";

/** A port's symbol, or a service's own class. */
export type Token<T> = (symbol & { readonly provides?: T }) | (new (...needed: never[]) => T);

export const token = <T>(name: string) => Symbol.for(`oko.${name}`) as Token<T>;

/** Gives a service when it is asked for, to one that should not pay for it, or fail with it, until then. */
export const LATER = token<<T>(needed: Token<T>) => Promise<T>>("later");

type Resolved<Tokens> = { -readonly [I in keyof Tokens]: Tokens[I] extends Token<infer T> ? T : never };

type Provide = <T, const Needs extends readonly Token<unknown>[]>(
  provided: Token<T>,
  needs: Needs,
  make: (...needed: Resolved<Needs>) => NoInfer<T> | Promise<NoInfer<T>>,
) => void;

/**
 * A container module whose singletons are made by typed factories. Classes need no decorators, so the domain knows
 * nothing of the container, and a factory can import its adapter when it is first needed.
 */
export function wiring(define: (provide: Provide) => void): ContainerModule {
  return new ContainerModule(({ bind }) =>
    define((provided, needs, make) => {
      bind<unknown>(provided)
        .toResolvedValue(make as (...needed: unknown[]) => unknown, [...needs])
        .inSingletonScope();
    }),
  );
}
