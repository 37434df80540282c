import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeError } from "../failure.js";
import type { Input } from "../input.js";
import type { Observer } from "../observer.js";
import { writeAtomically } from "../writing/atomic.js";
import { writing } from "../writing/descriptor.js";
import { temporaryFolder } from "../writing/temporary.js";
import type { Engine } from "./engine.js";
import { inOrder } from "./in-order.js";
import { siteFileOf, siteOf } from "./sites.js";

/** A site is learned from its first pages, up to this many and this size. */
export const SAMPLE = { pages: 16, bytes: 16 * 1024 * 1024, leastPages: 2 };

/** A page of a sample. Unless it is a file, its bytes wait on disk, since a crawl can have any number of sites. */
interface Sampled {
  input: Input;
  spooled?: { at: number; length: number };
}

class Spool {
  private readonly folder = temporaryFolder();
  private readonly descriptor = openSync(join(this.folder.path, "samples"), "a+");
  private size = 0;

  async put({ bytes, ...input }: Input): Promise<Sampled> {
    if (!bytes) return { input };
    const spooled = { at: this.size, length: bytes.length };
    this.size += bytes.length;
    await writing(this.folder.path, () => writeFileSync(this.descriptor, bytes));
    return { input, spooled };
  }

  get({ input, spooled }: Sampled): Input {
    if (!spooled) return input;
    const bytes = Buffer.alloc(spooled.length);
    readSync(this.descriptor, bytes, 0, spooled.length, spooled.at);
    return { ...input, bytes };
  }

  close(): void {
    closeSync(this.descriptor);
    this.folder.remove();
  }
}

/** Each site's sample, as soon as it is full or the pages end. */
async function* samplesOf(pages: AsyncIterable<Input>, spool: Spool): AsyncGenerator<[string, Sampled[]]> {
  const samples = new Map<string, Sampled[] | "taken">();
  for await (const page of pages) {
    if (page.skipped || page.error !== undefined) continue;
    const site = siteOf(page);
    const sample = samples.get(site) ?? [];
    if (sample === "taken") continue;
    sample.push(await spool.put(page));
    const bytes = sample.reduce((sum, { spooled }) => sum + (spooled?.length ?? 0), 0);
    const isFull = sample.length >= SAMPLE.pages || (bytes >= SAMPLE.bytes && sample.length >= SAMPLE.leastPages);
    samples.set(site, isFull ? "taken" : sample);
    if (isFull) yield [site, sample];
  }
  for (const [site, sample] of samples) {
    if (sample !== "taken" && sample.length >= SAMPLE.leastPages) yield [site, sample];
  }
}

/** A first pass over a batch, which learns each site from a sample and saves the results in `folder`. */
export async function surveySites(
  engine: Engine,
  pages: AsyncIterable<Input>,
  folder: string,
  warn: Observer["warn"],
): Promise<void> {
  const spool = new Spool();
  async function learn([site, sample]: [string, Sampled[]]): Promise<[string, unknown]> {
    // A page that cannot be fetched is reported when its own turn comes.
    const loaded = await Promise.allSettled(sample.map((sampled) => engine.fetcher.load(spool.get(sampled))));
    const inputs = loaded.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
    try {
      return [site, await engine.pool.learnSite(engine.task, inputs)];
    } catch (error) {
      warn(`${site}: nothing was learned of this site: ${describeError(error)}`);
      return [site, undefined];
    }
  }
  try {
    const window = { items: 2 * engine.pool.size, bytes: 0, bytesOf: () => 0 };
    for await (const [site, learned] of inOrder(samplesOf(pages, spool), learn, window)) {
      if (learned !== undefined) await writeAtomically(siteFileOf(folder, site), JSON.stringify(learned));
    }
  } finally {
    spool.close();
  }
}
