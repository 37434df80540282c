import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { join } from "../archives/chunks.js";
import { Failure } from "../failure.js";
import { bytesOf, type Data } from "../writing/descriptor.js";

/** A page's row does not fit the output's columns. */
export class UnfitRow extends Failure {}

export interface Packed {
  bytes: Uint8Array;
  /** What a later run needs to carry on after these bytes. JSON. */
  state?: unknown;
}

/** Turns the text of pages into an output's bytes, a group of pages at a time. An output can be cut after any group. */
export interface Packer {
  /** A group ends at this many bytes, or when it has been open for this many milliseconds. */
  readonly group: { size: number; time: number };
  add(text: Data): void;
  /** Ends the group. Pages may be added again at once. */
  flush(): Promise<Packed>;
  /** What ends the output, which is `size` bytes long so far. */
  trailer(size: number): Promise<Uint8Array>;
}

const compress = promisify(gzip);

export class PlainPacker implements Packer {
  readonly group = { size: 0, time: 0 };
  private parts: Uint8Array[] = [];

  add(text: Data): void {
    this.parts.push(bytesOf(text));
  }

  async flush(): Promise<Packed> {
    return { bytes: join(this.parts.splice(0)) };
  }

  async trailer(_size: number): Promise<Uint8Array> {
    return new Uint8Array();
  }
}

/** Each group is a gzip member, which every reader takes as one stream. It is compressed off the main thread. */
export class GzipPacker extends PlainPacker {
  override readonly group = { size: 1024 * 1024, time: 1000 };

  override async flush(): Promise<Packed> {
    const { bytes } = await super.flush();
    return { bytes: bytes.length === 0 ? bytes : await compress(bytes, { chunkSize: 256 * 1024 }) };
  }

  /** An empty file is not gzip. */
  override async trailer(size: number): Promise<Uint8Array> {
    return size === 0 ? compress("") : new Uint8Array();
  }
}
