import { fileURLToPath, pathToFileURL } from "node:url";
import { about, DEFAULT_TIMEOUT, Failure } from "@tagmill/batch/internal";
import { loadSnapshot, Renderer, type RenderOptions, type Snapshot } from "@tagmill/renderer";
import { decodeHtml } from "@tagmill/tree";
import type { Command } from "commander";
import { addOptions, HEADER_OPTIONS, headersOf, INPUT_OPTIONS, limitsOf, valuesOf } from "../../framework/options.js";
import { isStandardOutput, writeOutput } from "../../output/destination.js";
import { BROWSER_OPTIONS, PIPED_PAGE, toRenderOptions } from "./options.js";
import { type Address, parseAddress, send } from "./send.js";
import { warnOfMissingFrames } from "./shared-browser.js";
import { readSource, XML_FILE } from "./source.js";

/** A saved snapshot is a JSON object. */
const SAVED_SNAPSHOT = /^\s*\{\s*["}]/;

/** The options that `render` and `segment` share. */
export function addPageOptions(command: Command): void {
  addOptions(command, [
    { flags: "-o, --output <file>", description: "write to a file, not standard output" },
    {
      flags: "--send <address>",
      description: "write to HOST:PORT, or to a Unix socket's path, and close",
      parse: parseAddress,
      conflicts: ["output"],
    },
  ]);
  addOptions(command, [...BROWSER_OPTIONS, ...HEADER_OPTIONS], "Rendering:");
  const forOnePage = INPUT_OPTIONS.filter(({ flags }) => !flags.startsWith("--input-list"));
  addOptions(command, forOnePage, "Input:");
}

/** One run of `render` or `segment`: one page, one browser, and one deadline. */
export class PageCommand {
  private readonly deadline: number;

  private constructor(
    private readonly command: Command,
    readonly renderer: Renderer,
  ) {
    this.deadline = performance.now() + (command.opts().timeout ?? DEFAULT_TIMEOUT);
  }

  /** Runs `work`, closes the browser, and delivers the text that it gave. */
  static async run(
    command: Command,
    picture: string | undefined,
    work: (job: PageCommand) => Promise<string>,
  ): Promise<void> {
    const { output, send: address, timeout } = command.opts<{ output?: string; send?: Address; timeout?: number }>();
    if (picture !== undefined && !address && (picture === output || [picture, output].every(isStandardOutput))) {
      throw new Failure("the picture and the result cannot go to the same place; give -o FILE for the result");
    }
    const options = toRenderOptions(valuesOf(command, BROWSER_OPTIONS), { headers: headersOf(command), timeout });
    const job = new PageCommand(command, new Renderer({ ...options, limits: limitsOf(command) }));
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
      ? this.renderer.render(input, options)
      : this.fromSource(input, options).catch((error) => Promise.reject(about(input, error))));
    warnOfMissingFrames(snapshot);
    return snapshot;
  }

  private async fromSource(input: string, options: RenderOptions): Promise<Snapshot> {
    const { url, base, encoding } = this.command.opts<{ url?: string; base?: string; encoding?: string }>();
    const limits = limitsOf(this.command);
    const isFileUrl = /^file:/i.test(input);
    const path = input === "-" ? undefined : isFileUrl ? fileURLToPath(input) : input;
    const location = path === undefined ? PIPED_PAGE : isFileUrl ? input : pathToFileURL(path);
    if (path !== undefined && XML_FILE.test(path)) return this.renderer.render(location, options);
    const bytes = await readSource(path, limits);
    if (SAVED_SNAPSHOT.test(decodeHtml(bytes.subarray(0, 256), { encoding: "utf-8" }).text) || /\.json$/i.test(input)) {
      return loadSnapshot(bytes, { limits });
    }
    return this.renderer.render(url ?? base ?? location, { ...options, html: decodeHtml(bytes, { encoding }).text });
  }
}
