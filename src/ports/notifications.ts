/** Named causes, counts, ids and commands: never a quote or code. Both fields are plain text. */
export interface Notice {
  title: string;
  body: string;
}

export interface Channel {
  name: "desktop" | "slack";
  /** It rejects, with a cause that holds no secret, unless the notice was handed over. */
  send(notice: Notice): Promise<void>;
}
