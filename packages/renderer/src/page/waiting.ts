import type { Frame, Page } from "playwright-core";
import type { Settings } from "../options.js";
import { withoutLogin } from "../snapshot/addresses.js";
import { type Activity, NEXT_FRAME, READ_ACTIVITY, SCROLL_DOWN } from "../world/in-page.js";
import { type IsolatedWorld, innerFrames } from "../world/isolated-world.js";
import { answerWithin } from "../world/patience.js";
import type { Job } from "./job.js";
import type { Traffic } from "./traffic.js";

const POLL_INTERVAL = 100;
/** How long nothing may happen for a page to count as quiet. */
const QUIET_TIME = 500;
const FRAME_PATIENCE = 500;
/** Each redirect by script starts the wait afresh, but a page that reloads for ever must not. */
const MOST_RESTARTS = 5;
/** An endless feed has no bottom. */
const MOST_SCREENS = 100;

/** Decides when a page is done. */
export class Waiter {
  constructor(
    private readonly page: Page,
    private readonly world: IsolatedWorld,
    private readonly traffic: Traffic,
    private readonly job: Job,
    private readonly settings: Settings,
  ) {}

  async untilDone(): Promise<void> {
    const { waitFor, scroll, delay } = this.settings;
    if (waitFor !== undefined) {
      await this.untilLoaded();
      await this.untilPresent(waitFor);
    }
    await this.untilQuiet();
    if (scroll) await this.scrollThrough();
    this.job.stage = () => `waiting out the delay of ${delay} ms`;
    if (delay > 0) await this.job.pause(delay);
  }

  async untilLoaded(): Promise<Activity> {
    this.job.stage = () => {
      const [request] = this.traffic.pending;
      return request
        ? `waiting for ${withoutLogin(request.url())} to load`
        : "waiting for the page, which is busy in a script";
    };
    for (;;) {
      // It fails when the frame navigates.
      const activity = await this.world.evaluate<Activity>(READ_ACTIVITY).catch(() => undefined);
      if (activity?.isLoaded) return activity;
      await this.job.pause(POLL_INTERVAL / 2);
    }
  }

  /** Optional waiting takes at most half of the time that is left, so that a restless page is still captured. */
  private endOfPatience(most: number): number {
    return performance.now() + Math.min(most, (this.job.remaining - this.settings.delay) / 2);
  }

  private async untilQuiet(): Promise<void> {
    const documents = new Set<number>();
    let end = 0;
    let lastState = "";
    let quietSince = 0;
    for (;;) {
      const top = await this.untilLoaded();
      if (!documents.has(top.document) && documents.size <= MOST_RESTARTS) {
        documents.add(top.document);
        end = this.endOfPatience(this.settings.settle);
      }
      const activities = [top, ...(await this.world.evaluateInFrames<Activity>(READ_ACTIVITY, FRAME_PATIENCE))];
      const state = `${this.traffic.events} ${top.document} ${activities.map((activity) => activity.count)}`;
      const isBusy = this.traffic.pending.size > 0 || activities.some((activity) => activity.isAnimating);
      const now = performance.now();
      if (isBusy || state !== lastState) quietSince = now;
      lastState = state;
      if (now - quietSince >= QUIET_TIME || now >= end) return;
      await this.job.pause(POLL_INTERVAL);
    }
  }

  private async untilPresent(selector: string): Promise<void> {
    this.job.stage = () => `waiting for an element that matches ${selector}`;
    const count = (frame: Frame): Promise<number> => frame.locator(`css=${selector}`).count();
    while (!(await count(this.page.mainFrame()).catch(() => 0)) && !(await this.askFrames(count)).some(Boolean)) {
      await this.job.pause(POLL_INTERVAL);
    }
  }

  private async scrollThrough(): Promise<void> {
    const end = this.endOfPatience(Number.POSITIVE_INFINITY);
    let hasSettled = true;
    for (let screens = 0; screens < MOST_SCREENS && performance.now() < end; screens++) {
      this.job.stage = () => "scrolling the page";
      if (await this.world.evaluate<boolean>(SCROLL_DOWN).catch(() => false)) {
        await answerWithin(FRAME_PATIENCE, this.world.evaluate(NEXT_FRAME));
        hasSettled = false;
      } else if (hasSettled) {
        return;
      } else {
        await this.untilQuiet();
        hasSettled = true;
      }
    }
    if (!hasSettled) await this.untilQuiet();
  }

  private askFrames<Answer>(ask: (frame: Frame) => Promise<Answer>): Promise<(Answer | undefined)[]> {
    return Promise.all(innerFrames(this.page).map((frame) => answerWithin(FRAME_PATIENCE, ask(frame))));
  }
}
