export interface Paraphrases {
  /** The indexes, ascending, of the candidates that ask for the same thing as `text`, in whatever words. */
  find(text: string, candidates: readonly string[]): Promise<number[]>;
}
