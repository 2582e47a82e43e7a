import { createHash } from "node:crypto";
import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isAlive, ROOT } from "./command.ts";

function filesAt(path: string): string[] {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

function hashOf(inputs: readonly string[]): string {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesAt)) hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

const codeOf = (thrown: unknown): string | undefined => (thrown as NodeJS.ErrnoException).code;

function textAt(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch (thrown) {
    if (codeOf(thrown) === "ENOENT") return undefined;
    throw thrown;
  }
}

/** Takes a lock file that names its holder, so that one left by a killed build is no obstacle. */
function tryLock(lock: string): boolean {
  const claim = `${lock}.${process.pid}`;
  writeFileSync(claim, String(process.pid));
  try {
    linkSync(claim, lock);
    return true;
  } catch (thrown) {
    if (codeOf(thrown) !== "EEXIST") throw thrown;
    const holder = textAt(lock);
    if (holder && !isAlive(Number(holder))) rmSync(lock, { force: true });
    return false;
  } finally {
    rmSync(claim);
  }
}

/** Makes a folder, unless it was last made from the very same inputs. Any number of processes may ask at once. */
export async function makeIfStale(
  folder: string,
  inputs: readonly string[],
  make: () => Promise<void>,
): Promise<void> {
  const [stamp, lock] = [`${folder}.stamp`, `${folder}.lock`];
  const hash = hashOf(inputs);
  const isFresh = (): boolean => existsSync(folder) && textAt(stamp) === hash;
  if (isFresh()) return;
  mkdirSync(dirname(folder), { recursive: true });
  while (!tryLock(lock)) await sleep(200);
  try {
    if (isFresh()) return;
    rmSync(stamp, { force: true });
    await make();
    writeFileSync(stamp, hash);
  } finally {
    rmSync(lock, { force: true });
  }
}
