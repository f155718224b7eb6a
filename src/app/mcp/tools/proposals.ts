import * as z from "zod";
import { CAUSE_KINDS } from "../../../ports/reader.ts";
import { dayOf, listing, quoted, type Reply } from "../reply.ts";
import { type Asking, lessonId, offset, tool, turnId } from "../tool.ts";
import { guardInput, guardView } from "./guard-fields.ts";
import { lessonView } from "./lessons.ts";

type Backtest = Awaited<ReturnType<Asking["inquiries"]["testGuard"]>>;

const WAITS = "It waits for the operator, who accepts or declines it with `oko fix` or in Oko's desktop.";
const SHARED = "This lesson also came up in other projects. The operator chooses which rule file gets your wording.";
const TURNS_NAMED = 12;

const OFFERS = {
  block: "It would be offered as a block, which stops the agent.",
  warn: "It would be offered as a warning, which tells the agent and lets it go on.",
  none: "It would not be offered: it never fires, or often where the operator did not mind. Change it, or leave it out.",
};

function verdictOn({ requests, requests_with_edits, requests_with_check, outcomes }: Backtest): string {
  const { fired_just_before: before = [], fired_earlier_in_session: earlier = [], not_fired = [] } = outcomes;
  const named = before.length + earlier.length + not_fired.length;
  if (requests_with_edits === 0) return "No evidence: the history shows no edit of these paths with its text.";
  if (requests === 0) return "No evidence: it never fired.";
  if (requests_with_check === 0)
    return "No command in the history matches needs_command, so it fires after every edit. It cannot see a check that runs through a skill or a tool.";
  if (named === 0) return "No evidence that it helps: no turn was named that it could have prevented.";
  if (named === not_fired.length) return "Against it: it fired before none of the turns that it is meant to prevent.";
  const isBusy = requests_with_edits !== undefined && requests > requests_with_edits / 2;
  return [
    `It fired just before ${before.length} of ${named} named turns, and earlier in the session of ${earlier.length} more.`,
    isBusy
      ? `But it fires in ${requests} of the ${requests_with_edits} requests that edit its paths, so it could hardly miss.`
      : "Its other examples show whether it also fires wrongly.",
  ].join(" ");
}

function backtestView(backtest: Backtest) {
  const { requests, sessions, requests_with_edits, lifted, replayed, advice, outcomes, doubts } = backtest;
  const named = Object.entries(outcomes).map(([outcome, turns]) => [
    outcome,
    turns.length > TURNS_NAMED ? [...turns.slice(0, TURNS_NAMED), `and ${turns.length - TURNS_NAMED} more`] : turns,
  ]);
  return {
    verdict: verdictOn(backtest),
    offer: OFFERS[advice],
    fired: `in ${requests} of ${replayed.requests} requests, and ${sessions} of ${replayed.sessions} sessions`,
    requests_in_which_it_could_see_an_edit_of_its_paths: requests_with_edits,
    requests_that_ran_needs_command: backtest.requests_with_check,
    lifted_by_unless_asked: lifted || undefined,
    calls_it_could_not_judge: replayed.unjudged || undefined,
    sessions_it_could_not_see: replayed.unplaced || undefined,
    named_turns: named.length > 0 ? Object.fromEntries(named) : undefined,
    doubts: doubts.length > 0 ? doubts : undefined,
  };
}

const lessons = z.array(lessonId).max(20).optional();
const turns = z.array(turnId).max(200).optional();

export const testGuard = tool({
  name: "test_guard",
  title: "Try a guard on the history",
  description: [
    "Replays this project's history through a guard, and says where it would have fired. Nothing is stored.",
    "A request is a turn of the operator's, or a command such as /review. Each named turn is sorted by what the guard did before it:",
    "first_turn opens a session, so nothing came before it, and no_edit_seen means that the transcript shows no edit of these paths before it.",
    "The examples before named turns come first, then the newest.",
  ].join(" "),
  input: {
    guard: guardInput,
    lessons: lessons.describe(
      "The lessons that it is meant to enforce. The reply says how many of their turns it caught.",
    ),
    turns: turns.describe("The same for single turns."),
    offset,
  },
  async run({ inquiries, folder }, input): Promise<Reply> {
    const backtest = await inquiries.testGuard({ ...input, folder });
    return {
      ...backtestView(backtest),
      list: listing(
        "examples",
        backtest.examples,
        20,
        ({ after, next, at, evidence, firings, complaint, is_meant }) => ({
          ...(after ? { after } : { next }),
          day: dayOf(at),
          did: quoted(evidence),
          times: firings > 1 ? firings : undefined,
          ...(complaint && { next, [is_meant ? "complaint" : "perhaps_a_complaint"]: quoted(complaint) }),
        }),
      ),
    };
  },
});

export const proposeFix = tool({
  name: "propose_fix",
  title: "Propose a rule, a guard or a grouping",
  description: [
    "Leaves a proposal for the operator. It changes no file and switches nothing on.",
    "With one lesson, it rewords that lesson's rule, gives it a guard, or adds or leaves out turns. With several, it joins them into the first.",
    "With none, it is a new lesson, and needs a rule and turns. To amend your proposal, call again with the id in the reply.",
    "The reply is all that the operator will be shown. A rule that you give without a guard gets none.",
  ].join(" "),
  input: {
    lessons: lessons.describe("The lessons that this is about. Leave it out for a new one."),
    turns: turns.describe("Further turns in which the operator said this."),
    leave_out: turns.describe("Turns of those lessons that are about something else."),
    title: z
      .string()
      .max(200)
      .optional()
      .describe('What the agent keeps doing, such as "Commits without being asked".'),
    kind: z.enum(CAUSE_KINDS).optional().describe("The kind of failure."),
    rule: z
      .string()
      .max(1000)
      .optional()
      .describe("One or two imperative sentences, as they would stand in a rule file."),
    guard: guardInput.optional(),
    without_guard: z
      .boolean()
      .optional()
      .describe("Takes off the guard that you proposed earlier, or that Oko drafted."),
  },
  proposes: true,
  async run({ inquiries, folder, by }, { without_guard, ...input }) {
    const proposal = { ...input, guard: without_guard ? null : input.guard };
    const { lesson, guard, backtest } = await inquiries.proposeFix({ ...proposal, folder, by });
    return {
      proposed:
        lesson && lessonView({ ...lesson, title: input.title ?? lesson.title, rule: input.rule ?? lesson.rule }),
      shared: lesson?.elsewhere ? SHARED : undefined,
      guard: guard ? guardView(guard) : "none",
      backtest: backtest && backtestView(backtest),
      state: WAITS,
    };
  },
});

export const proposeCause = tool({
  name: "propose_cause",
  title: "Propose a moment's cause",
  description:
    "Leaves a proposal for the operator: what the agent did to bring a moment about. A moment stays open until it has a cause and a fix, and moments that share a cause become a lesson. Read its context first.",
  input: {
    turn: turnId,
    cause: z.string().max(1000).describe("One sentence. Use the very same words for moments that share a cause."),
  },
  proposes: true,
  async run({ inquiries, folder, by }, input) {
    const { turn, cause } = await inquiries.proposeCause({ ...input, folder, by });
    return { turn, cause: quoted(cause, 1000), state: WAITS };
  },
});
