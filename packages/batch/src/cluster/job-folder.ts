import { createReadStream, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { about, Failure } from "../failure.js";
import type { Input } from "../input.js";
import { byteLines } from "../inputs/byte-lines.js";
import type { Request } from "../job.js";
import type { Batch } from "../tasks/batch.js";
import type { Outcome } from "../tasks/outcome.js";
import { isModule } from "../tasks/request.js";
import type { Task } from "../tasks/task.js";
import { fromVersion1, type Version1Request } from "../tasks/version-1.js";
import { writeAtomically } from "../writing/atomic.js";
import { writing } from "../writing/descriptor.js";

const VERSION = 2;

/** The job was submitted by a later release. */
export class UnknownVersion extends Failure {}

export interface Manifest {
  /** Keeps this job's pieces apart from those of an earlier job in the same folder. */
  id: string;
  batch: Batch;
  pieces: number;
  /** The list and the files of options, which `collect` must not write over. */
  otherFiles: string[];
  /** Whether finding nothing is to show in the exit code of `collect`. */
  exitStatus?: boolean;
}

interface Version1Manifest extends Pick<Manifest, "id" | "pieces"> {
  job: Omit<Batch, "task"> & {
    exitStatus?: boolean;
    task: Omit<Task, "request"> & {
      command: string;
      request: Omit<Version1Request, "command"> & Pick<Request, "format" | "limits">;
    };
  };
}

function upgrade({ id, pieces, job: { exitStatus, task: stored, ...rest } }: Version1Manifest): Manifest {
  const { command, request, ...task } = stored;
  const { format, limits } = request;
  const batch = { ...rest, task: { ...task, request: { ...fromVersion1({ ...request, command }), format, limits } } };
  return { id, batch, pieces, otherFiles: [], exitStatus };
}

export interface Piece {
  entries: Input[];
  /** A file that was there when the job was submitted. A worker that cannot see it lacks the storage. */
  witness?: string;
}

async function* resultLines(outcomes: AsyncIterable<Outcome>): AsyncGenerator<string> {
  for await (const { body, origin: _, ...outcome } of outcomes) {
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

  /** The files that hold a job of this many pieces. */
  ownFiles(pieces: number): string[] {
    const ofPieces = Array.from({ length: pieces }, (_, piece) => [this.pieceFile(piece), this.resultFile(piece)]);
    return [this.manifestFile, ...ofPieces.flat()];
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
    const mode = Object.keys(manifest.batch.task.reading.headers).some((name) => name !== "user-agent") ? 0o600 : 0o666;
    const json = JSON.stringify({ version: VERSION, ...manifest });
    await writing(this.manifestFile, () => writeFileSync(this.manifestFile, json, { mode, flush: true }));
  }

  readManifest(): Manifest {
    try {
      const { version, ...stored } = JSON.parse(readFileSync(this.manifestFile, "utf8"));
      if (version !== 1 && version !== VERSION) {
        throw new UnknownVersion(
          `${this.manifestFile}: the job has version ${version}, and this tagmill reads 1 and ${VERSION}`,
        );
      }
      const manifest: Manifest = version === 1 ? upgrade(stored) : stored;
      // Whoever can write to the storage must not get to run code on the workers.
      if (isModule(manifest.batch.task.request.job)) throw new Failure("a cluster runs only the built-in jobs");
      return manifest;
    } catch (error) {
      if (error instanceof UnknownVersion) throw error;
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
    for await (const { line = [] } of byteLines(createReadStream(this.resultFile(piece)))) {
      const { base64, ...outcome } = JSON.parse(Buffer.from(line).toString());
      yield base64 === undefined ? outcome : { ...outcome, body: Buffer.from(base64, "base64") };
    }
  }
}
