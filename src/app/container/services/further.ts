import { alertServices } from "./alerts.ts";
import { defectServices } from "./defects.ts";
import { lessonServices } from "./lessons.ts";
import { probeServices } from "./probes.ts";
import { riskServices } from "./risk.ts";
import { routineServices } from "./routines.ts";
import { storeServices } from "./store.ts";

/** The services that syncing, reading and triage do without. They load when the first of them is asked for. */
export const FURTHER_SERVICES = [
  defectServices,
  riskServices,
  alertServices,
  probeServices,
  lessonServices,
  routineServices,
  storeServices,
];
