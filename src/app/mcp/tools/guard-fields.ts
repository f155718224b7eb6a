import * as z from "zod";
import { GUARD_KINDS, type Guard } from "../../../domain/guards/guard.ts";
import { quoted } from "../reply.ts";

const text = (meaning: string) => z.string().optional().describe(meaning);
const globs = (meaning: string) => z.array(z.string()).optional().describe(meaning);

/** The fields that an agent may write, explained for a model. The domain checks their values. */
export const guardInput = z
  .strictObject({
    name: z.string().describe("Short and with dashes, such as no-force-push."),
    on: z
      .enum(GUARD_KINDS)
      .describe(
        "command: before a shell command. edit: before an edit. stop: a check that is due after edits, when the agent ends its turn or, with before, at a commit or the like.",
      ),
    say: z.string().describe("What the agent is told when the guard fires: what to do instead."),
    matches: text(
      String.raw`Required on command and edit. A regular expression, case-sensitive unless it starts with (?i). Look-behind works; look-ahead and back-references do not. On command it is tried on each simple command of a line by itself, so ^git push\b also finds "cd x && git push". On edit it is tried on the text that the edit adds; use .+ for any edit of paths.`,
    ),
    quoted: text(
      'On command. Quoted text, such as a commit message, is hidden from matches, and shows as "" in examples. This pattern must be found in it.',
    ),
    except: text("On command and edit. A command or added line that also matches this is let through."),
    paths: globs(
      "On edit and stop. Globs from the repository's root, such as src/**/*.ts. A leading ! leaves files out.",
    ),
    branch: globs("It fires only on these branches."),
    needs_command: text(
      "On stop. After the agent has edited paths, a command that matches this must have passed since its last such edit.",
    ),
    needs_edit: globs("On stop. After the agent has edited paths, it must have edited one of these too."),
    min_lines: z.number().optional().describe("On stop. A request that adds fewer lines than this to paths is let be."),
    min_options: z.number().optional().describe("On stop. The same for new flags, settings and routes."),
    before: text(
      String.raw`On stop, with needs_command. The check is due before commands that match this, such as ^git commit\b, and not at the stop.`,
    ),
    unless_asked: text("The guard is lifted while the operator's request matches this, in any letter case."),
  })
  .describe("A check that Oko's hooks apply while an agent works in this project.");

/** A guard in the form in which the tools take one. */
export const guardView = (guard: Guard) => ({
  ...Object.fromEntries(Object.keys(guardInput.shape).map((field) => [field, guard[field as keyof Guard]])),
  say: quoted(guard.say, 1000),
});
