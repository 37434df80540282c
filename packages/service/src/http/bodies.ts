import type { IncomingMessage } from "node:http";
import { overloaded, Refusal, Status } from "../workshop/refusal.js";

/** A body up to this size is always taken, so that large ones cannot crowd it out. */
const SMALL = 1024 * 1024;
const LARGEST_AT_ONCE = 4;

/** Receives requests' bodies, within a limit for each and one for all that are in memory at once. */
export class Bodies {
  private held = 0;

  constructor(
    readonly most: number,
    private readonly timeout: number,
  ) {}

  tooLarge(): Refusal {
    return new Refusal(Status.TooLarge, `the body is larger than ${this.most} bytes, the limit pageSize`);
  }

  /** Gives `use` the body, which counts as held until that is done. */
  async receive<Result>(request: IncomingMessage, use: (body: Buffer) => Promise<Result>): Promise<Result> {
    if (Number(request.headers["content-length"]) > this.most) throw this.tooLarge();
    const parts: Buffer[] = [];
    let size = 0;
    let counted = 0;
    let timer: NodeJS.Timeout | undefined;
    let take = (_: Buffer): void => {};
    try {
      await new Promise<void>((resolve, reject) => {
        take = (part) => {
          size += part.length;
          parts.push(part);
          if (size <= Math.min(SMALL, this.most)) return;
          this.held += size - counted;
          counted = size;
          if (size > this.most) reject(this.tooLarge());
          else if (this.held > LARGEST_AT_ONCE * Math.max(this.most, 64 * SMALL)) reject(overloaded());
        };
        const refuse = (): void =>
          reject(new Refusal(Status.TooSlow, `the body did not arrive within ${this.timeout} ms`));
        timer = setTimeout(refuse, this.timeout);
        request.on("data", take).on("end", resolve).on("error", refuse);
      }).finally(() => {
        clearTimeout(timer);
        request.off("data", take);
      });
      return await use(Buffer.concat(parts.splice(0), size));
    } finally {
      this.held -= counted;
    }
  }
}
