import { type Batch, isStandardOutput, type Observer, type Progress, type Summary } from "@tagmill/batch/internal";
import { print } from "../output.js";
import { isTerminal, note, showStatus, warn } from "../terminal.js";

const BAR_WIDTH = 20;

function count(value: number): string {
  return Math.round(value).toLocaleString("en-US");
}

function duration(seconds: number): string {
  if (seconds < 90) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function closingCount({ done, skipped, failed, truncated, duplicates, otherLanguage, earlier }: Summary): string {
  const details = Object.entries({
    truncated,
    [duplicates === 1 ? "duplicate" : "duplicates"]: duplicates,
    "in another language": otherLanguage,
    "from an earlier run": earlier,
  }).flatMap(([words, number]) => (number > 0 ? `${count(number)} ${words}` : []));
  const counts = `${count(done)} done, ${count(skipped)} skipped, ${count(failed)} failed`;
  return details.length > 0 ? `${counts} (${details.join(", ")})` : counts;
}

/** A batch as it looks from a terminal: a bar while it runs, and the closing count anywhere. */
export class BatchDisplay {
  /** Where this run's own work began, since what an earlier run wrote passes at another rate. */
  private start = { time: Date.now(), share: 0, earlier: 0 };
  private timer?: NodeJS.Timeout;

  static async show(
    batch: Batch,
    quiet: boolean | undefined,
    run: (observer: Observer) => Promise<Summary>,
  ): Promise<Summary> {
    const began = Date.now();
    const display = new BatchDisplay();
    const showsResults = batch.outputDir === undefined && isStandardOutput(batch.output) && isTerminal(1);
    const watch = quiet || showsResults || !isTerminal(2) ? undefined : display.watch.bind(display);
    const summary = await run({ print, note, warn, watch }).finally(() => display.hide());
    if (!quiet) note(`${closingCount(summary)} in ${duration((Date.now() - began) / 1000)}`);
    return summary;
  }

  private watch(progress: () => Progress): void {
    this.timer = setInterval(() => showStatus(this.status(progress())), 200);
  }

  private status({ pages, failed, earlier, share }: Progress): string {
    const parts = [`${count(pages)} pages`];
    if (pages === earlier || earlier > this.start.earlier)
      this.start = { time: Date.now(), share: share ?? 0, earlier };
    else {
      const seconds = Math.max(Date.now() - this.start.time, 1) / 1000;
      parts.push(`${count((pages - earlier) / seconds)}/s`);
      const gained = (share ?? 0) - this.start.share;
      if (share !== undefined && gained > 0) parts.push(`${duration((seconds * (1 - share)) / gained)} left`);
    }
    if (failed > 0) parts.push(`${count(failed)} failed`);
    if (share === undefined) return parts.join(", ");
    const bar = "█".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    return `${bar} ${Math.floor(share * 100)}%  ${parts.join(", ")}`;
  }

  private hide(): void {
    clearInterval(this.timer);
    showStatus("");
  }
}
