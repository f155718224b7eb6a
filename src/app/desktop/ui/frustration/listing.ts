import { useMemo } from "preact/hooks";
import type { PlacedMoment, Summary } from "../../../../domain/moments/moments.ts";
import { scopeOf } from "../kit/filters.tsx";
import { type Params, withQuery } from "../state/address.ts";
import { useResource } from "../state/resource.ts";
import { matcher } from "./matcher.ts";

type Listing = { moments: PlacedMoment[]; summary?: Summary };

/** The moments that the address asks for. */
export function useListing(params: Params) {
  const { state, session, q = "" } = params;
  const query = { ...scopeOf(params), session, ...(state && { [state]: "true" }) };
  const path = state === "dismissed" ? "/moments/dismissed" : withQuery("/moments", query);
  const { data, error, stale } = useResource<Listing>(path);

  const moments = useMemo(() => {
    if (q.trim() === "") return data?.moments;
    const matches = matcher(q);
    return data?.moments.filter(({ quote, cause, answered_in, id }) =>
      matches([quote, cause, answered_in, id].join(" ")),
    );
  }, [data, q]);

  return { moments, summary: data?.summary, error, stale };
}
