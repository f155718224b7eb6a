import type { CommandEvent, EditEvent } from "../../ports/events.ts";
import { resolved } from "../sessions/paths.ts";
import { commandsIn, gitAction, type ShellCommand } from "../shell/commands.ts";
import { branchAfter, folderAfter, gitFolder } from "../shell/moves.ts";
import { writesOf } from "./shell-writes.ts";
import { spellingsOf } from "./spellings.ts";

/** One command that the shell would run. */
export interface Run {
  type: "run";
  /** The working folder. */
  path: string;
  /** The ways to spell it, without quoted text. The first is the plain one. */
  spellings: string[];
  quoted: string;
  /** The branch that its line switched to before it, or "" for one that cannot be told. */
  branch?: string;
  command: ShellCommand;
}

export interface Write extends Pick<EditEvent, "path" | "change" | "before" | "after"> {
  type: "write";
  /** It replaces all that the file held, without showing what that was. */
  whole?: boolean;
  branch?: string;
}

/** What a tool call does, as guards see it. */
export type Act = Run | Write;

/** In the order in which they happen, with whole paths. `home` is the session's folder. */
export function actsOf(event: EditEvent | CommandEvent, home: string): Act[] {
  let folder = resolved(home, event.folder ?? ".");
  if (event.type === "edit")
    return [{ ...event, type: "write", path: resolved(folder, event.path), branch: undefined }];

  let branch: string | undefined;
  return commandsIn(event.command).flatMap((command, index, line): Act[] => {
    const path = resolved(folder, gitAction(command).length > 0 ? gitFolder(command) : ".");
    const run: Run = { type: "run", path, ...spellingsOf(command, event.command), branch, command };
    const piped = line[index - 1]?.joint === "|" ? line[index - 1] : undefined;
    const writes = writesOf(command, piped).map(
      (write): Write => ({ ...write, type: "write", path: resolved(path, write.path), branch }),
    );
    folder = resolved(folder, folderAfter(command));
    branch = branchAfter(command) ?? branch;
    return [run, ...writes];
  });
}
