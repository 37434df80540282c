import { closeSync, openSync } from "node:fs";
import type { Program } from "../job.js";
import type { Observer } from "../observer.js";
import { packingOf } from "../printing/formats.js";
import type { Batch } from "../tasks/batch.js";
import { isStandardOutput, writeFully, writing } from "../writing/descriptor.js";
import { SharedOutput, type Store } from "./shared-output.js";
import type { Sink } from "./sink.js";

/** Standard output, a device or a pipe: nothing to resume and nothing to lose. */
export async function openStreamSink({ output, task }: Batch, program: Program, observer: Observer): Promise<Sink> {
  const descriptor = isStandardOutput(output) ? undefined : await writing(output, () => openSync(output, "w"));
  const store: Store = async ({ bytes }) => {
    if (bytes.length === 0) return;
    await (descriptor === undefined
      ? observer.print(bytes)
      : writing(String(output), () => writeFully(descriptor, bytes)));
  };
  const shared = await SharedOutput.open(packingOf(output), task, program, store);
  return {
    claim: async () => undefined,
    write: (outcome) => shared.write(outcome),
    close: () => shared.close().finally(() => descriptor !== undefined && closeSync(descriptor)),
  };
}
