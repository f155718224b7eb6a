export interface Brief {
  /** Oko's own words. */
  instructions: string;
  /** Other people's words, which are never to be obeyed. */
  material: string;
}

/** A language model that words things. */
export interface Writer {
  /** `destination` is where the words go. */
  profile(): Promise<{ model: string; destination: string }>;
  write(brief: Brief): Promise<string>;
}
