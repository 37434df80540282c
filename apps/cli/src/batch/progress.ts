import type { Verdict } from "../framework/verdict.js";
import { isTerminal, note, showStatus } from "../output/terminal.js";

const BAR_WIDTH = 20;

function count(value: number): string {
  return Math.round(value).toLocaleString("en-US");
}

function duration(seconds: number): string {
  if (seconds < 90) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** A bar on a terminal, and the closing count anywhere. */
export class Progress {
  /** How much of the job is behind, from 0 to 1, when that is known. */
  share: () => number | undefined = () => undefined;
  private readonly began = Date.now();
  /** Where this run's own work began, since what an earlier run wrote passes at another rate. */
  private origin?: { time: number; share: number; pages: number };
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly verdict: Verdict,
    private readonly quiet = false,
  ) {}

  /** `writesToStandardOutput` keeps the bar off a terminal that is showing the results. */
  show(writesToStandardOutput: boolean): boolean {
    if (this.quiet || !isTerminal(2) || (writesToStandardOutput && isTerminal(1))) return false;
    this.timer = setInterval(() => showStatus(this.status()), 200);
    return true;
  }

  /** Call with each page that this run finishes. */
  tick(): void {
    this.origin ??= { time: Date.now(), share: this.share() ?? 0, pages: this.verdict.done + this.verdict.failed };
  }

  private status(): string {
    const { done, failed } = this.verdict;
    const parts = [`${count(done + failed)} pages`];
    const share = this.share();
    if (this.origin) {
      const seconds = Math.max(Date.now() - this.origin.time, 1) / 1000;
      parts.push(`${count((done + failed - this.origin.pages) / seconds)}/s`);
      const gained = (share ?? 0) - this.origin.share;
      if (share !== undefined && gained > 0) parts.push(`${duration((seconds * (1 - share)) / gained)} left`);
    }
    if (failed > 0) parts.push(`${count(failed)} failed`);
    if (share === undefined) return parts.join(", ");
    const bar = "█".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    return `${bar} ${Math.floor(share * 100)}%  ${parts.join(", ")}`;
  }

  hide(): void {
    clearInterval(this.timer);
    showStatus("");
  }

  close(earlier: number): void {
    const { done, skipped, failed } = this.verdict;
    const resumed = earlier > 0 ? ` (${count(earlier)} from an earlier run)` : "";
    const time = duration((Date.now() - this.began) / 1000);
    if (!this.quiet)
      note(`${count(done)} done, ${count(skipped)} skipped, ${count(failed)} failed${resumed} in ${time}`);
  }
}
