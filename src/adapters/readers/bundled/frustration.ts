import type { Message } from "../../../ports/reader.ts";
import type { Analysis } from "./heads.ts";
import type { BundledModel } from "./model.ts";
import { aroundPastes } from "./sentences.ts";
import { sigmoid } from "./vectors.ts";

/** Below these log-odds a turn is plainly calm, and nothing more is read for it. */
const PLAINLY_CALM = -6;

/** The probability that the operator has lost patience. The twin of model/training/frustration.py. */
export async function frustrationOf({ text, previous }: Message, model: BundledModel): Promise<number> {
  const { alone, after } = (await model.settings()).frustration;
  const oddsOf = ({ signs }: Analysis) =>
    alone.intercept +
    alone.network * signs.network +
    alone.wording * signs.wording +
    alone.neutral * signs.neutral +
    alone.telling * signs.telling;

  const whole = oddsOf(await model.analyse(text));
  if (whole < PLAINLY_CALM) return sigmoid(whole);
  // A long paste waters down the few words that come with it.
  const odds = Math.max(whole, oddsOf(await model.analyse(aroundPastes(text))));
  if (previous === "") return sigmoid(odds);
  const { complaint } = await model.analyse(previous);
  return sigmoid(after.intercept + after.alone * odds + after.before * complaint);
}
