import type { CDPSession } from "playwright-core";
import { withoutLogin } from "../snapshot/addresses.js";
import type { IsolatedWorld, RemoteFrame } from "../world/isolated-world.js";
import { answerWithin } from "../world/patience.js";
import { type BoxModel, compose, frameMatrix, type Matrix, translation } from "./geometry.js";
import { type DocumentSnapshot, type ProcessSnapshot, SNAPSHOT_STYLES } from "./protocol.js";

/** One document of a page, with what its snapshot leaves out. Maps are by a node's place in the snapshot. */
export interface CapturedFrame {
  document: DocumentSnapshot;
  strings: string[];
  /** From the document's coordinates to the page's. */
  matrix: Matrix;
  frames: Map<number, CapturedFrame>;
  /** The outer HTML of each template. */
  templates: Map<number, string>;
}

/** The frames that share a process, which one call captures together. */
interface Process extends ProcessSnapshot {
  session: CDPSession;
}

/** How long a frame of another site may take. A stuck advertisement must not cost the whole page. */
const FRAME_PATIENCE = 5_000;
const FRAME_OWNER = /^(?:iframe|frame|object|embed)$/i;
const TEMPLATE = /^template$/i;

async function captureProcess(session: CDPSession): Promise<Process> {
  const snapshot = await session.send("DOMSnapshot.captureSnapshot", { computedStyles: [...SNAPSHOT_STYLES] });
  return { ...(snapshot as ProcessSnapshot), session };
}

export class FrameCollector {
  /** The addresses of frames that did not answer. */
  readonly missing: string[] = [];
  /** By the id of the outermost frame. */
  private readonly remote = new Map<string, Process>();

  constructor(private readonly world: IsolatedWorld) {}

  async collect(): Promise<CapturedFrame> {
    const [top] = await Promise.all([
      captureProcess(this.world.topSession),
      ...(await this.world.remoteFrames()).map((remote) => this.captureRemote(remote)),
    ]);
    return this.complete(top, 0, translation(0, 0), translation(0, 0));
  }

  private async captureRemote({ frame, session }: RemoteFrame): Promise<void> {
    const process = await answerWithin(FRAME_PATIENCE, captureProcess(session));
    if (process) this.remote.set(process.strings[process.documents[0].frameId], process);
    else if (!frame.isDetached()) this.missing.push(withoutLogin(frame.url()));
  }

  /** `rootWindow` and `window` lead to the page from the process's outermost window, and from this document's. */
  private async complete(process: Process, index: number, rootWindow: Matrix, window: Matrix): Promise<CapturedFrame> {
    const { session, strings } = process;
    const document = process.documents[index];
    const { nodeName, nodeType, backendNodeId, contentDocumentIndex } = document.nodes;
    // The top document's own coordinates are the page's, however it is scrolled.
    const scroll = translation(-document.scrollOffsetX, -document.scrollOffsetY);
    const isTop = index === 0 && !this.remote.has(strings[document.frameId]);
    const matrix = isTop ? window : compose(window, scroll);
    const root = isTop ? translation(document.scrollOffsetX, document.scrollOffsetY) : rootWindow;
    const captured: CapturedFrame = { document, strings, matrix, frames: new Map(), templates: new Map() };
    const local = new Map(contentDocumentIndex?.index.map((node, at) => [node, contentDocumentIndex.value[at]]));

    const addTemplate = async (node: number): Promise<void> => {
      const { outerHTML } = await session.send("DOM.getOuterHTML", { backendNodeId: backendNodeId[node] });
      captured.templates.set(node, outerHTML);
    };
    const addFrame = async (node: number): Promise<void> => {
      const owner = { backendNodeId: backendNodeId[node] };
      const inner = local.get(node);
      const remote =
        inner === undefined && this.remote.get((await session.send("DOM.describeNode", owner)).node.frameId ?? "");
      if (inner === undefined && !remote) return;
      // A frame that is not displayed has no box.
      const box: { model: BoxModel } | null = await session.send("DOM.getBoxModel", owner).catch(() => null);
      const inside = box ? compose(root, frameMatrix(box.model)) : root;
      const frame = await (remote
        ? this.complete(remote, 0, inside, inside)
        : this.complete(process, inner as number, root, inside));
      if (!frame.strings[frame.document.documentURL]?.startsWith("chrome-error:")) captured.frames.set(node, frame);
    };

    const lookUps: Promise<void>[] = [];
    for (let node = 0; node < nodeName.length; node++) {
      if (nodeType[node] !== 1) continue;
      const name = strings[nodeName[node]];
      if (TEMPLATE.test(name)) lookUps.push(addTemplate(node));
      else if (FRAME_OWNER.test(name)) lookUps.push(addFrame(node));
    }
    // A look-up fails only if its node has been removed since the snapshot.
    await Promise.allSettled(lookUps);
    return captured;
  }
}
