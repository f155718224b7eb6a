// How well the risk score foresees frustration in ../shared/messages/dev.jsonl, beside the literal formula.
// npx esbuild bench/risk.ts --bundle --platform=node --format=esm | node --input-type=module - [MESSAGES READINGS]
import { measureRisk } from "./risk.measure.ts";

const shown = (figure: number, digits: number) => Number(figure.toFixed(digits));

console.table(
  Object.fromEntries(
    Object.entries(measureRisk(process.argv[2], process.argv[3])).map(
      ([name, { auc, withinOwner, critical, bySample }]) => [
        name,
        {
          AUC: shown(auc, 3),
          "critical, %": shown(critical * 100, 1),
          "AUC, within an owner": shown(withinOwner, 3),
          "AUC, random": shown(bySample.random, 3),
          "AUC, heated": shown(bySample.heated, 3),
        },
      ],
    ),
  ),
);
