import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DESCRIPTION, LONGEST_TICK_HOURS, type Service, TICK, type Tick, xmlText } from "./service.ts";

const NAME = "Oko routines";

/** A task of the signed-in user. It cannot set variables, so it runs a script that sets them and then loads Oko. */
export function taskScheduler({ program: [node, script], folder, variables }: Tick): Service {
  const [launcher, definition] = [join(folder, "service", "tick.mjs"), join(folder, "service", "task.xml")];
  const load = `await import(${JSON.stringify(pathToFileURL(script).href)});`;
  const launch = `Object.assign(process.env, ${JSON.stringify(variables, null, 2)});\n${load}\n`;
  // Without conhost's --headless, a console window would flash up every minute.
  const command = xmlText(`--headless "${node}" "${launcher}" ${TICK.join(" ")}`);
  // schtasks takes only UTF-16 with a byte order mark.
  const task = `\ufeff<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>${DESCRIPTION}</Description></RegistrationInfo>
  <Triggers>
    <TimeTrigger>
      <Repetition><Interval>PT1M</Interval></Repetition>
      <StartBoundary>2020-01-01T00:00:00Z</StartBoundary>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="Author"><LogonType>InteractiveToken</LogonType></Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
    <ExecutionTimeLimit>PT${LONGEST_TICK_HOURS}H</ExecutionTimeLimit>
  </Settings>
  <Actions Context="Author">
    <Exec><Command>conhost.exe</Command><Arguments>${command}</Arguments></Exec>
  </Actions>
</Task>
`;
  return {
    scheduler: "Task Scheduler",
    files: [
      { path: definition, text: task, encoding: "utf16le" },
      { path: launcher, text: launch, encoding: "utf8" },
    ],
    marks: [command, load],
    start: [["schtasks", "/Create", "/F", "/TN", NAME, "/XML", definition]],
    stop: ["schtasks", "/Delete", "/F", "/TN", NAME],
    forget: [],
    isActive: ["schtasks", "/Query", "/TN", NAME],
  };
}
