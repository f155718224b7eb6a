import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Overview } from "../../replies.ts";

export const OverviewContext = createContext<Overview | undefined>(undefined);

export const useOverview = () => useContext(OverviewContext);
