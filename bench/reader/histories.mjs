import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { node, OKO, scratch } from "../measure.mjs";
import { labelledHistories } from "./labels.mjs";

/**
 * The labelled histories of one side, each synced and read by the built program, which `oko` runs on it. `folder` has a
 * folder OWNER+REPO for each. Homes that are kept in `homes` are read only once.
 */
export function* readHistories(folder, side, homes = scratch(), { program = OKO, labels } = {}) {
  for (const history of labelledHistories(side, labels).filter(({ name }) => existsSync(join(folder, name)))) {
    const home = resolve(homes, history.name);
    mkdirSync(home, { recursive: true });
    const oko = (...args) => JSON.parse(node(home, program, ...args, "--json").stdout);
    oko("index", "sync", resolve(folder, history.name));
    oko("tasks", "read");
    yield { ...history, home, oko };
  }
}

export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}
