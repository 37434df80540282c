// An entry of its own, with no Node API, so that the demo says of a file what the command says.

/** How the files start that are most often given by mistake. */
const SIGNATURES: [RegExp, string][] = [
  [/^%PDF-\d/, "a PDF"],
  [/^(?:\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|\0\0\x01\0)/s, "an image"],
  [/^(?:\0.{3}ftyp|\x1aE\xdf\xa3|OggS\0|ID3[\x02-\x04]|fLaC\0|RIFF.{4}(?:WAVE|AVI ))/s, "an image, a sound or a video"],
  [/^(?:PK\x03\x04|\xd0\xcf\x11\xe0)/, "a ZIP archive or an office document"],
  [
    /^(?:7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|\(\xb5\/\xfd|\x1f\x8b|.{257}ustar[\0 ][0 ][0\0])/s,
    "an archive to unpack",
  ],
  [/^(?:\x7fELF|MZ\x90\0|\0asm|SQLite format 3\0|wOF[F2])/, "a binary file"],
  [/^WARC\/\d\.\d+\r?\n/, "a WARC file, whose name must end in .warc, .warc.gz or .warc.zst in a batch"],
];

export function startOf(head: Uint8Array, length = 512): string {
  return String.fromCharCode(...head.subarray(0, length));
}

/** Why a file that starts so is no page, if that is plain to see. */
export function whyNotHtml(head: Uint8Array): string | undefined {
  const start = startOf(head);
  const kind = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  return kind && `this is not HTML but ${kind}`;
}
