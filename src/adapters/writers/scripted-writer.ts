import type { Brief, Writer } from "../../ports/writer.ts";

export class ScriptedWriter implements Writer {
  reply = "Run the tests before you say that work is done.";
  readonly seen: Brief[] = [];

  async profile() {
    return { model: "scripted", destination: "this process" };
  }

  async write(brief: Brief): Promise<string> {
    this.seen.push(brief);
    return this.reply;
  }
}
