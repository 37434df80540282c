import { setTimeout as sleep } from "node:timers/promises";

/** The answer, or undefined if it fails or is late. A frame may be removed, unloaded or stuck while its page is fine. */
export async function answerWithin<Answer>(milliseconds: number, answer: Promise<Answer>): Promise<Answer | undefined> {
  return Promise.race([answer.catch(() => undefined), sleep(milliseconds, undefined, { ref: false })]);
}
