import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { repositoryPath } from "@tagmill/testing";

export function cachePath(name: string): string {
  const path = repositoryPath("tools/eval/.cache", name);
  mkdirSync(dirname(path), { recursive: true });
  return path;
}

export function store(name: string, value: unknown): void {
  const path = cachePath(name);
  writeFileSync(`${path}.part`, JSON.stringify(value));
  renameSync(`${path}.part`, path);
}

/** A value kept as JSON under `.cache`, made if it is not there yet. */
export async function cached<Value>(name: string, make: () => Value | Promise<Value>): Promise<Value> {
  if (existsSync(cachePath(name))) return JSON.parse(readFileSync(cachePath(name), "utf8"));
  const value = await make();
  store(name, value);
  return value;
}
