import { createHash } from "node:crypto";

const BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

function toBase32(bytes: Buffer): string {
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return bits.replace(/.{1,5}/g, (group) => BASE_32[Number.parseInt(group.padEnd(5, "0"), 2)]);
}

/** Whether a record's content fits its WARC-Block-Digest. Undefined if it has none of a known kind. */
export function fitsDigest(block: Uint8Array, digest = ""): boolean | undefined {
  const [, algorithm, written] = /^(md5|sha-?(?:1|256|512)):([\w+/-]+)=*$/i.exec(digest) ?? [];
  if (written === undefined) return undefined;
  const sum = createHash(algorithm.replace("-", "")).update(block).digest();
  return (
    written.toUpperCase() === toBase32(sum) ||
    written.toLowerCase() === sum.toString("hex") ||
    Buffer.from(written, "base64").equals(sum)
  );
}
