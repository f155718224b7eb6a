/** ISO 8601 in UTC with milliseconds, so that instants sort as text. */
export type Instant = string;

export interface Clock {
  now(): Promise<Instant>;
  /** The operator's IANA time zone. */
  zone(): Promise<string>;
}
