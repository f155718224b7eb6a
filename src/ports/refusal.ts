/** A request that Oko declines or cannot serve. The code is stable; the message names the cause and the way out. */
export class Refusal extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
