import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { about, Failure, type Input } from "@tagmill/batch/internal";
import { wholeLines } from "../batch/journal.js";
import type { Outcome } from "../batch/outcome.js";
import type { Job } from "../framework/job.js";
import { writeAtomically, writing } from "../output/destination.js";

const VERSION = 1;

export interface Manifest {
  /** Keeps this job's pieces apart from those of an earlier job in the same folder. */
  id: string;
  job: Job;
  pieces: number;
}

export interface Piece {
  entries: Input[];
  /** A file that was there when the job was submitted. A worker that cannot see it lacks the storage. */
  witness?: string;
}

async function* resultLines(outcomes: AsyncIterable<Outcome>): AsyncGenerator<string> {
  for await (const { body, ...outcome } of outcomes) {
    const stored = body instanceof Uint8Array ? { base64: Buffer.from(body).toString("base64") } : { body };
    yield `${JSON.stringify({ ...outcome, ...stored })}\n`;
  }
}

/** A cluster job on shared storage: what to do, its pieces, and their results. Redis holds only piece numbers. */
export class JobFolder {
  readonly path: string;

  constructor(path: string) {
    this.path = resolve(path);
  }

  get siteFolder(): string {
    return join(this.path, "sites");
  }

  private get manifestFile(): string {
    return join(this.path, "job.json");
  }

  private pieceFile(piece: number): string {
    return join(this.path, "pieces", `${piece}.json`);
  }

  private resultFile(piece: number): string {
    return join(this.path, "results", `${piece}.jsonl`);
  }

  async create(): Promise<void> {
    if (existsSync(this.path) && readdirSync(this.path).length > 0) {
      const advice = existsSync(this.manifestFile) ? "finish its job with `tagmill cluster collect`, or " : "";
      throw new Failure(`${this.path} is not empty; ${advice}give a new folder`);
    }
    for (const name of ["pieces", "results", "sites"]) {
      await writing(this.path, () => mkdirSync(join(this.path, name), { recursive: true }));
    }
  }

  /** Takes back a `create`, so that the same folder can be given again. */
  discard(): void {
    for (const name of readdirSync(this.path)) rmSync(join(this.path, name), { recursive: true, force: true });
  }

  /** Written last, so a folder that has it has every piece. */
  async writeManifest(manifest: Manifest): Promise<void> {
    // Headers often hold a cookie or a token.
    const mode = Object.keys(manifest.job.task.reading.headers).some((name) => name !== "user-agent") ? 0o600 : 0o666;
    const json = JSON.stringify({ version: VERSION, ...manifest });
    await writing(this.manifestFile, () => writeFileSync(this.manifestFile, json, { mode, flush: true }));
  }

  readManifest(): Manifest {
    try {
      const { version, ...manifest } = JSON.parse(readFileSync(this.manifestFile, "utf8"));
      if (version !== VERSION) throw new Failure(`the job has version ${version}, and this tagmill reads ${VERSION}`);
      return manifest;
    } catch (error) {
      throw about(this.manifestFile, error);
    }
  }

  writePiece(number: number, piece: Piece): Promise<void> {
    return writeAtomically(this.pieceFile(number), JSON.stringify(piece));
  }

  readPiece(number: number): Piece {
    return JSON.parse(readFileSync(this.pieceFile(number), "utf8"));
  }

  hasResult(piece: number): boolean {
    return existsSync(this.resultFile(piece));
  }

  /** A result appears whole under one name, so a piece that is done twice is still there once. */
  writeResult(piece: number, outcomes: AsyncIterable<Outcome>): Promise<void> {
    return writeAtomically(this.resultFile(piece), resultLines(outcomes));
  }

  async *readResult(piece: number): AsyncGenerator<Outcome> {
    for await (const [line] of wholeLines(this.resultFile(piece))) {
      const { base64, ...outcome } = JSON.parse(line);
      yield base64 === undefined ? outcome : { ...outcome, body: Buffer.from(base64, "base64") };
    }
  }
}
