import { Damage, type Member, type Pieces } from "./pieces.js";

const NOTHING: Buffer = Buffer.alloc(0);
/** A window that holds more than this grows by half, so that sliding it on does not copy it again and again. */
const LARGE = 1024 * 1024;

/** Looks ahead in a stream without consuming it, so that a reader can check a thing before it goes past it. */
export class ByteWindow {
  /** What has arrived and is not yet consumed. */
  bytes: Buffer = NOTHING;
  /** How many bytes have been consumed. */
  position = 0;
  /** Why nothing more will arrive. An error waits here until the bytes before it have been read. */
  stop: Damage | "end" | { error: unknown } | undefined;
  private readonly members: (Member & { position: number })[] = [];
  private firstMember = 0;

  constructor(private readonly pieces: Pieces) {}

  /** Whether `length` bytes could be had. */
  async fill(length: number): Promise<boolean> {
    let size = this.bytes.length;
    if (size >= length) return true;
    const parts: Uint8Array[] = size > 0 ? [this.bytes] : [];
    const wanted = size > LARGE ? Math.max(length, size * 1.5) : length;
    while (size < wanted && this.stop === undefined) {
      try {
        const { done, value } = await this.pieces.next();
        if (done) this.stop = "end";
        else if (value instanceof Damage) this.stop = value;
        else if (!(value instanceof Uint8Array)) this.members.push({ ...value, position: this.position + size });
        else {
          parts.push(value);
          size += value.length;
        }
      } catch (error) {
        this.stop = { error };
      }
    }
    const [only] = parts;
    this.bytes = parts.length === 1 ? Buffer.from(only.buffer, only.byteOffset, only.length) : Buffer.concat(parts);
    return size >= length;
  }

  consume(length: number): void {
    this.position += Math.min(length, this.bytes.length);
    this.bytes = this.bytes.subarray(length);
    while (this.members[this.firstMember + 1]?.position <= this.position) this.firstMember++;
    if (this.firstMember * 2 > this.members.length) {
      this.members.splice(0, this.firstMember);
      this.firstMember = 0;
    }
  }

  /** Consumes as long as the bytes pass a test. Gives whether another byte follows. */
  async consumeWhile(test: (byte: number) => boolean): Promise<boolean> {
    while (await this.fill(1)) {
      const other = this.bytes.findIndex((byte) => !test(byte));
      this.consume(other < 0 ? this.bytes.length : other);
      if (other >= 0) return true;
    }
    return false;
  }

  /** Consumes up to the next place where `signature` stands, or else everything. */
  async seek(signature: Uint8Array): Promise<boolean> {
    while (await this.fill(signature.length)) {
      const at = this.bytes.indexOf(signature);
      this.consume(at < 0 ? this.bytes.length - signature.length + 1 : at);
      if (at >= 0) return true;
    }
    this.consume(this.bytes.length);
    return false;
  }

  /** Whether the next bytes are `signature`, or as much of it as there is before the end. */
  async startsLike(signature: Uint8Array): Promise<boolean> {
    await this.fill(signature.length);
    const start = this.bytes.subarray(0, signature.length);
    return start.equals(signature.subarray(0, start.length));
  }

  /** The member that holds the next byte, if the stream is compressed. */
  get member(): (Member & { position: number }) | undefined {
    return this.members[this.firstMember];
  }

  /** Throws the error that ended the stream, if one did. */
  throwIfFailed(): void {
    const { stop } = this;
    if (typeof stop === "object" && !(stop instanceof Damage)) throw stop.error;
  }

  /** Drops what is left before the damage that stopped the stream, and goes on after it. */
  passDamage(): void {
    this.consume(this.bytes.length);
    this.stop = undefined;
  }

  async close(): Promise<void> {
    await this.pieces.return?.();
  }
}
