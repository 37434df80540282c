import type { CDPSession, Frame, Page } from "playwright-core";
import { answerWithin } from "./patience.js";

interface FrameTree {
  frame: { id: string; url: string };
  childFrames?: FrameTree[];
}

/** A frame that has a process of its own, and the session that reaches it. */
export interface RemoteFrame {
  frame: Frame;
  session: CDPSession;
}

/** The frames inside the page, without lazy ones that have not started to load. */
export function innerFrames(page: Page): Frame[] {
  return page.frames().filter((frame) => frame !== page.mainFrame() && frame.url() !== "");
}

function loadedFrameIds(tree: FrameTree): string[] {
  const trees = [tree];
  for (const { childFrames = [] } of trees) trees.push(...childFrames.filter(({ frame }) => frame.url !== ""));
  return trees.map(({ frame }) => frame.id);
}

async function frameIdsOf(session: CDPSession): Promise<string[]> {
  return loadedFrameIds((await session.send("Page.getFrameTree")).frameTree);
}

async function evaluateIn<Answer>(session: CDPSession, frameId: string, expression: string): Promise<Answer> {
  // Asking again by the same name gives the same world, until the frame loads another document.
  const world = await session.send("Page.createIsolatedWorld", { frameId, worldName: "tagmill" });
  const { result, exceptionDetails } = await session.send("Runtime.evaluate", {
    expression,
    contextId: world.executionContextId,
    awaitPromise: true,
    returnByValue: true,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  return result.value;
}

/** Runs our code on a page's DOM, but apart from its scripts, which may have replaced any global. */
export class IsolatedWorld {
  /** With the address for which each was sought, since a frame changes process when it navigates. */
  private readonly sessions = new Map<Frame, { url: string; session: Promise<CDPSession | undefined> }>();

  private constructor(
    private readonly page: Page,
    readonly topSession: CDPSession,
  ) {}

  static async open(page: Page): Promise<IsolatedWorld> {
    return new IsolatedWorld(page, await page.context().newCDPSession(page));
  }

  async evaluate<Answer>(expression: string): Promise<Answer> {
    const [top] = await frameIdsOf(this.topSession);
    return evaluateIn(this.topSession, top, expression);
  }

  /** The answers of the frames inside the page that give one in time. */
  async evaluateInFrames<Answer>(expression: string, patience: number): Promise<Answer[]> {
    if (innerFrames(this.page).length === 0) return [];
    const sessions = [this.topSession, ...(await this.remoteFrames()).map(({ session }) => session)];
    const answers = sessions.map(async (session) => {
      const frameIds = (await answerWithin(patience, frameIdsOf(session))) ?? [];
      const inner = session === this.topSession ? frameIds.slice(1) : frameIds;
      return Promise.all(inner.map((id) => answerWithin(patience, evaluateIn<Answer>(session, id, expression))));
    });
    return (await Promise.all(answers)).flat().filter((answer) => answer !== undefined);
  }

  async remoteFrames(): Promise<RemoteFrame[]> {
    const found = innerFrames(this.page).map(async (frame) => {
      const session = await this.sessionOf(frame);
      return session ? [{ frame, session }] : [];
    });
    return (await Promise.all(found)).flat();
  }

  close(): void {
    this.topSession.detach().catch(() => {});
    for (const frame of this.sessions.keys()) this.forget(frame);
  }

  private sessionOf(frame: Frame): Promise<CDPSession | undefined> {
    const known = this.sessions.get(frame);
    if (known?.url === frame.url()) return known.session;
    this.forget(frame);
    // Only a frame in a process of its own has a session.
    const session = this.page
      .context()
      .newCDPSession(frame)
      .catch(() => undefined);
    this.sessions.set(frame, { url: frame.url(), session });
    return session;
  }

  private forget(frame: Frame): void {
    const known = this.sessions.get(frame);
    known?.session.then((session) => session?.detach()).catch(() => {});
    this.sessions.delete(frame);
  }
}
