import { fileURLToPath, pathToFileURL } from "node:url";
import {
  about,
  BOUND_OPTIONS,
  BROWSER_OPTIONS,
  createReading,
  DEFAULT_TIMEOUT,
  Failure,
  HEADER_OPTIONS,
  isStandardOutput,
  loadRendering,
  type OptionDefinition,
  OUTPUT_OPTION,
  PAGE_OPTIONS,
  type Reading,
  readLimits,
} from "@tagmill/batch/internal";
import { loadSnapshot, Renderer, type RenderOptions, type Snapshot } from "@tagmill/renderer";
import { decodeHtml, type Limits } from "@tagmill/tree";
import type { Command } from "commander";
import { addOptions, typedOptions, valuesOf } from "../../arguments/options.js";
import { writeOutput } from "../../output.js";
import { warn } from "../../terminal.js";
import { type Address, parseAddress, send } from "./send.js";

/** A saved snapshot is a JSON object. */
const SAVED_SNAPSHOT = /^\s*\{\s*["}]/;

const DELIVERY_OPTIONS: OptionDefinition[] = [
  OUTPUT_OPTION,
  {
    name: "send",
    type: "string",
    placeholder: "address",
    description: "write to HOST:PORT, or to a Unix socket's path, and close",
    parse: parseAddress,
    conflicts: ["output"],
  },
];

/** The options that `render` and `segment` share. */
export function addPageOptions(command: Command): void {
  addOptions(command, DELIVERY_OPTIONS);
  addOptions(command, [...BROWSER_OPTIONS, ...HEADER_OPTIONS], "Rendering:");
  addOptions(command, [...PAGE_OPTIONS, ...BOUND_OPTIONS], "Input:");
}

/** One run of `render` or `segment`: one page, one browser, and one deadline. */
export class PageCommand {
  private readonly deadline: number;

  private constructor(
    private readonly reading: Reading,
    private readonly limits: Partial<Limits>,
    readonly renderer: Renderer,
  ) {
    this.deadline = performance.now() + (reading.timeout ?? DEFAULT_TIMEOUT);
  }

  /** Runs `work`, closes the browser, and delivers the text that it gave. */
  static async run(
    command: Command,
    picture: string | undefined,
    work: (job: PageCommand) => Promise<string>,
  ): Promise<void> {
    const { output, send: address } = valuesOf<{ output?: string; send?: Address }>(command, DELIVERY_OPTIONS);
    if (picture !== undefined && !address && (picture === output || [picture, output].every(isStandardOutput))) {
      throw new Failure("the picture and the result cannot go to the same place; give -o FILE for the result");
    }
    const typed = typedOptions(command);
    const [reading, limits] = [createReading({ ...typed, render: true }), readLimits(typed)];
    const options = (await loadRendering()).toRenderOptions(reading.render ?? {}, reading);
    const job = new PageCommand(reading, limits, new Renderer({ ...options, limits }));
    const text = `${await work(job).finally(() => job.renderer.close())}\n`;
    await (address ? send(address, text, job.remaining) : writeOutput(output, text));
  }

  get remaining(): number {
    return Math.max(1, Math.round(this.deadline - performance.now()));
  }

  /** Renders a URL, a file or standard input, or loads a snapshot that was saved. */
  async snapshotOf(input: string, options: RenderOptions): Promise<Snapshot> {
    const isRemote = /^[a-z][a-z\d+.-]+:\/\//i.test(input) && !/^file:/i.test(input);
    const snapshot = await (isRemote
      ? this.renderer.render(input, { ...options, encoding: this.reading.encoding })
      : this.fromSource(input, options).catch((error) => Promise.reject(about(input, error))));
    (await loadRendering()).warnOfMissingFrames(snapshot, warn);
    return snapshot;
  }

  private async fromSource(input: string, options: RenderOptions): Promise<Snapshot> {
    const { PIPED_PAGE, readSource, XML_FILE } = await loadRendering();
    const { limits } = this;
    const { url, encoding } = this.reading;
    const isFileUrl = /^file:/i.test(input);
    const path = input === "-" ? undefined : isFileUrl ? fileURLToPath(input) : input;
    const location = path === undefined ? PIPED_PAGE : isFileUrl ? input : pathToFileURL(path);
    if (path !== undefined && XML_FILE.test(path)) return this.renderer.render(location, options);
    const bytes = await readSource(path, limits);
    if (SAVED_SNAPSHOT.test(decodeHtml(bytes.subarray(0, 256), { encoding: "utf-8" }).text) || /\.json$/i.test(input)) {
      return loadSnapshot(bytes, { limits });
    }
    return this.renderer.render(url ?? location, { ...options, html: decodeHtml(bytes, { encoding }).text });
  }
}
