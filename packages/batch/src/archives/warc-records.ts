import { Failure } from "../failure.js";
import type { ByteWindow } from "./byte-window.js";
import { fitsDigest } from "./digest.js";
import { type HeaderBlock, MOST_HEADER_BYTES, readHeaderBlock } from "./header-block.js";
import { MOST_HELD } from "./members.js";
import type { Damage } from "./pieces.js";

/** A record, or a damaged place where one should be. */
export interface WarcRecord {
  /** Of the record or, in a compressed file, of the member that holds its start. */
  offset: number;
  /** Empty if not even the headers could be read. */
  fields: Map<string, string>;
  /** The content; only its start if that is shorter than `length`. */
  block: Buffer;
  length: number;
  fault?: string;
}

export const TRUNCATED = "the archive is truncated";
const WRONG_LENGTH = "the archive is damaged: a record's length is wrong";
const SIGNATURE = Buffer.from("WARC/");
const FIRST_LINE = /^WARC\/\d\.\d+\r?\n/;
const INNER_START = Buffer.from("\r\n\r\nWARC/");
/** The length of the two line ends that close a record. */
const RECORD_END = 4;
/** Enough for the line ends after a record, and the start of the next. */
const LOOK_AHEAD = 32;

const isLineEnd = (byte: number): boolean => byte === 0x0d || byte === 0x0a;

function lengthOf({ fields }: HeaderBlock): number {
  const length = fields.get("content-length") ?? "";
  return /^\d+$/.test(length) ? Number(length) : Number.NaN;
}

/** Whether what follows a record's content is the next record or the end, even if that record's start is damaged. */
function isBoundary(after: string): boolean {
  const next = after.replace(/^[\r\n]+/, "").slice(0, SIGNATURE.length);
  return "WARC/".startsWith(next) || /^\r\n\r\n(?:\0|.{0,10}\r\nWARC-)/s.test(after);
}

/** Whether a length takes in later records exactly. A stored archive differs: its last record has line ends of its own. */
function swallowsRecords(block: Buffer, after: string): boolean {
  const at = block.lastIndexOf(INNER_START);
  const inner = at < 0 ? undefined : readHeaderBlock(block.subarray(at + RECORD_END));
  if (inner === undefined) return false;
  const spare = block.length - (at + RECORD_END + inner.length + lengthOf(inner));
  return spare >= 0 && spare + after.search(/[^\r\n]|$/) <= RECORD_END;
}

/** Cuts an archive into records. A record is consumed only once it is known to be sound, so damage costs no other. */
export class WarcReader {
  /** Whether the place was lost, and the damage that caused it already reported. */
  private isLost = false;
  private isFirst = true;

  constructor(
    private readonly window: ByteWindow,
    /** A longer record is passed over unchecked, but for its end. */
    private readonly mostWanted: number,
    /** The size of the archive, if it is a file that is not compressed. */
    private readonly size = Number.POSITIVE_INFINITY,
  ) {}

  /** Undefined at the end of the archive. */
  async next(): Promise<WarcRecord | undefined> {
    const { window } = this;
    for (;;) {
      const hasMore = await (this.isLost ? window.seek(SIGNATURE) : window.consumeWhile(isLineEnd));
      const offset = window.member?.offset ?? window.position;
      const record: WarcRecord = { offset, fields: new Map(), block: Buffer.alloc(0), length: 0 };
      if (!hasMore) return window.stop === "end" ? undefined : this.stopped(record);
      const start = window.position;
      const head = await this.readHead();
      if (head) {
        this.isFirst = this.isLost = false;
        const fault = await this.readBlock(
          Object.assign(record, { fields: head.fields, length: lengthOf(head) }),
          head,
        );
        if (fault === undefined) return record;
        if (fault !== WRONG_LENGTH && fault !== TRUNCATED) return { ...record, fault };
        return this.findNext(record, start, fault);
      }
      if (this.isLost) window.consume(1);
      else if (!(await window.consumeWhile((byte) => byte === 0)) && !this.isFirst) continue;
      else {
        const isCut = (await window.startsLike(SIGNATURE)) && window.stop !== undefined;
        const lost = await this.findNext(record, start, isCut ? TRUNCATED : "the archive is damaged between records");
        if (this.isFirst && !isCut && window.bytes.length === 0) throw new Failure("this is not a WARC file");
        return lost;
      }
    }
  }

  private async readHead(): Promise<HeaderBlock | undefined> {
    const { window } = this;
    if (!FIRST_LINE.test(await this.textAt(0))) return undefined;
    for (;;) {
      const held = window.bytes.length;
      const head = readHeaderBlock(window.bytes);
      if (head || held >= MOST_HEADER_BYTES) return head;
      await window.fill(held * 2);
      if (window.bytes.length === held) return undefined;
    }
  }

  /** Fills in the record's content and consumes it, or gives what is wrong with it. */
  private async readBlock(record: WarcRecord, head: HeaderBlock): Promise<string | undefined> {
    const { window } = this;
    const end = head.length + record.length;
    if (Number.isNaN(end)) return WRONG_LENGTH;
    if (window.position + end > this.size) return TRUNCATED;
    const { position: memberStart = 0, checkedLength } = window.member ?? {};
    const inMember = checkedLength === undefined ? 0 : memberStart + checkedLength - window.position;
    // A member that holds the start of a record but not its end must not be followed by another record.
    if (inMember > 0 && inMember < end && (await this.textAt(inMember)).startsWith("WARC/")) return WRONG_LENGTH;
    if (record.length > Math.max(this.mostWanted, MOST_HELD)) return this.passLongBlock(record, head);
    if (!(await window.fill(end))) return TRUNCATED;
    record.block = window.bytes.subarray(head.length, end);
    const isSound = inMember === end + RECORD_END || fitsDigest(record.block, record.fields.get("warc-block-digest"));
    if (!isSound) {
      const after = await this.textAt(end);
      if (!isBoundary(after) || swallowsRecords(record.block, after)) return WRONG_LENGTH;
    }
    window.consume(end);
    return isSound === false ? "the record is damaged: its content does not fit its digest" : undefined;
  }

  private async passLongBlock(record: WarcRecord, head: HeaderBlock): Promise<string | undefined> {
    const { window } = this;
    await window.fill(head.length + MOST_HEADER_BYTES);
    record.block = window.bytes.subarray(head.length, head.length + MOST_HEADER_BYTES);
    const end = window.position + head.length + record.length;
    while (window.position < end) {
      if (!(await window.fill(1))) return TRUNCATED;
      window.consume(end - window.position);
    }
    return isBoundary(await this.textAt(0)) ? undefined : WRONG_LENGTH;
  }

  private async textAt(at: number): Promise<string> {
    await this.window.fill(at + LOOK_AHEAD);
    return this.window.bytes.toString("latin1", at, at + LOOK_AHEAD);
  }

  /** Moves on to the next record that can be found, and gives the one that is lost. */
  private async findNext(record: WarcRecord, start: number, fault: string): Promise<WarcRecord> {
    const { window } = this;
    this.isLost = true;
    if (window.position === start) window.consume(1);
    while (await window.seek(SIGNATURE)) {
      if (await this.readHead()) return { ...record, fault: fault === TRUNCATED ? WRONG_LENGTH : fault };
      window.consume(1);
    }
    return window.stop === "end" ? { ...record, fault } : this.stopped(record);
  }

  /** What to report when the bytes stop short of the end. */
  private stopped(record: WarcRecord): WarcRecord {
    const { window } = this;
    window.throwIfFailed();
    const damage = window.stop as Damage;
    window.passDamage();
    this.isLost = true;
    this.isFirst = false;
    const offset = record.fields.size > 0 ? record.offset : damage.offset;
    return { ...record, offset, fault: damage.kind === "cut" ? TRUNCATED : damage.message };
  }
}
