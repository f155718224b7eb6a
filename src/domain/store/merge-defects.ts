import { DEFECTS, type Defect } from "../defects/defect.ts";
import { earlierFirst } from "../time.ts";
import { type Claim, join, joinById, undoneByReopening, union } from "./versions.ts";

const REOPENING = undoneByReopening("repaired_at", "repaired_in");
const REPAIR: Claim = {
  ...REOPENING,
  undoes: (event, claim) =>
    REOPENING.undoes(event, claim) ||
    (event.event === "repair-replaced" &&
      event.repaired_in === claim.repaired_in &&
      String(event.at) > String(claim.repaired_at)),
};

function joinDefect(versions: Defect[]): Defect {
  const joined = join(versions, [REPAIR], {
    notes: union(versions.flatMap(({ notes }) => notes)),
    evidence: union(versions.flatMap(({ evidence }) => evidence)),
    status: "open",
    closed_at: undefined,
  });
  if (joined.repaired_in === undefined) return joined;

  // A closing counts only for the repair that it followed.
  const since = [
    joined.repaired_at,
    ...(joined.history ?? []).map(({ event, at }) => (event === "reopened" ? at : "")),
  ];
  const closings = versions
    .filter(({ status }) => status === "closed")
    .map(({ closed_at }) => closed_at ?? joined.repaired_at ?? "");
  const closed_at = closings
    .filter((at) => since.every((start = "") => at >= start))
    .sort()
    .at(-1);
  return { ...joined, status: closed_at === undefined ? "repaired" : "closed", closed_at: closed_at || undefined };
}

export function mergeDefects(defects: readonly Defect[]): Defect[] {
  const place = ({ recorded_at = "", id }: Defect) => recorded_at + id;
  const joined = joinById(defects, joinDefect).sort((a, b) => earlierFirst(place(a), place(b)));
  return DEFECTS.schema.parse({ version: 1, defects: joined }).defects;
}
