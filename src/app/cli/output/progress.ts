import type { Progress } from "../../../domain/progress.ts";

const QUIET_MS = 700;
const REDRAW_MS = 100;
const LOG_MS = 5000;

/** One line that is redrawn on a terminal, and an occasional line anywhere else. Quick work shows nothing. */
export class ProgressLine {
  private drawn = false;

  constructor(private readonly stream: NodeJS.WriteStream) {}

  start(label: string): Progress {
    let began = Date.now();
    let next = began + QUIET_MS;
    return (done, total) => {
      const now = Date.now();
      if (done === 0) began = now;
      if (now < next) return;
      next = now + (this.stream.isTTY ? REDRAW_MS : LOG_MS);
      const left = done > 0 && done < total ? `, ${duration(((now - began) / done) * (total - done))} left` : "";
      const text = `${label}: ${done.toLocaleString("en")} of ${total.toLocaleString("en")}${left}`;
      this.clear();
      this.drawn = this.stream.isTTY;
      this.stream.write(this.drawn ? text.slice(0, this.stream.columns - 1) : `${text}\n`);
    };
  }

  clear(): void {
    if (this.drawn) this.stream.write("\r\x1b[K");
    this.drawn = false;
  }
}

function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}
