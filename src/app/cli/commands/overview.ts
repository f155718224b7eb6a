import { keepHeapSmall } from "../../../adapters/threads/heap.ts";
import type { FirstLook } from "../../use-cases/shared/observer.ts";
import type { Cli } from "../cli.ts";
import { truncate } from "../output/measure.ts";
import { dim } from "../output/style.ts";
import { count } from "../output/words.ts";
import { overviewView } from "../views/overview.ts";

const WIDTH = 76;

export async function overview(cli: Cli): Promise<void> {
  keepHeapSmall();
  const report = await cli.oko.overview.report({}, { firstLook: (look) => cli.warn(firstLookText(look)) });
  await cli.print(report, (page) => {
    if (cli.flags.demo) page.text(dim("These are sample sessions, kept apart from your own data.")).gap();
    overviewView(page, report);
  });
}

function firstLookText({ lessons, moments }: FirstLook): string {
  const lines = [
    ...lessons.map(({ title, action, sessions = 1 }) => `${count(sessions, "session")}: ${title ?? action}`),
    ...moments.map(({ quote }) => `lost patience: ${quote}`),
  ];
  const items = lines.map((line) => `  ${truncate(line.replace(/\s+/g, " "), WIDTH)}`);
  return ["From your newest turns, while the rest is read:", ...items, ""].join("\n");
}
