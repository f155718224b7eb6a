// All that needs the container, which the build makes one file of.
export { raiseAlarm } from "../hooks/alarm.ts";
export { run } from "./run.ts";
