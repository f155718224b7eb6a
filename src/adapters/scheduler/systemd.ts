import { join } from "node:path";
import { DESCRIPTION, LONGEST_TICK_HOURS, type Service, TICK, type Tick } from "./service.ts";

const NAME = "oko-routines";

const TIMER = `[Unit]
Description=${DESCRIPTION}, every minute

[Timer]
OnCalendar=minutely
AccuracySec=1s

[Install]
WantedBy=timers.target
`;

/** systemd reads JSON's escapes between quotes, and `%` starts a specifier there too. */
const quoted = (text: string) => JSON.stringify(text).replaceAll("%", "%%");

/** A timer and a service of the user's own manager, which needs no root and can reach the desktop. */
export function systemd({ program, folder, variables }: Tick, configFolder: string): Service {
  const command = [...program.map(quoted), ...TICK].join(" ");
  const assignment = (name: string, value: string) => `Environment=${quoted(`${name}=${value}`)}`;
  // The colon leaves a `$` in a path as it is. The two levels keep a line for each idle minute out of the journal.
  const unit = `[Unit]
Description=${DESCRIPTION}

[Service]
Type=oneshot
ExecStart=:${command}
${Object.entries(variables)
  .map(([name, value]) => assignment(name, value))
  .join("\n")}
TimeoutStartSec=${LONGEST_TICK_HOURS}h
Nice=10
SyslogLevel=notice
LogLevelMax=notice
`;
  const pathOf = (kind: string) => join(configFolder, "systemd", "user", `${NAME}.${kind}`);
  const systemctl = (...args: string[]) => ["systemctl", "--user", ...args];
  return {
    scheduler: "systemd",
    files: [
      { path: pathOf("service"), text: unit, encoding: "utf8" },
      { path: pathOf("timer"), text: TIMER, encoding: "utf8" },
    ],
    marks: [command, assignment("OKO_HOME", folder)],
    start: [systemctl("daemon-reload"), systemctl("enable", "--now", `${NAME}.timer`)],
    stop: systemctl("disable", "--now", `${NAME}.timer`),
    forget: [systemctl("daemon-reload")],
    isActive: systemctl("is-active", `${NAME}.timer`),
  };
}
