import { once } from "node:events";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import * as v from "valibot";
import { messageOf, parseJson } from "#shared/room/protocol/json.ts";
import { CommandError, isAlive } from "../command.ts";

const ListenerSchema = v.object({ pid: v.number(), port: v.number() });
type Listener = v.InferOutput<typeof ListenerSchema>;

/** A claim names its folder, so that one in a backup claims nothing. */
const ClaimSchema = v.object({
  folder: v.string(),
  server: ListenerSchema,
  workerd: v.optional(ListenerSchema),
});

/** Process ids are used again, after a reboot above all, so the process must also still hold its port. */
async function isRunning({ pid, port }: Listener): Promise<boolean> {
  if (pid === process.pid || !isAlive(pid)) return false;
  const probe = connect(port, "127.0.0.1");
  const [{ status }] = await Promise.allSettled([once(probe, "connect")]);
  probe.destroy();
  return status === "fulfilled";
}

/** What stands in the way, if this file is a claim that still holds. */
async function objectionIn(file: string, folder: string, port: number): Promise<string | undefined> {
  const claim = parseJson(ClaimSchema, readFileSync(file, { encoding: "utf8", flag: "a+" }));
  if (!claim.ok || claim.value.folder !== folder) return undefined;
  const { server, workerd } = claim.value;
  if (server.port !== port && (await isRunning(server))) {
    return `Another Sandtable (process ${server.pid}, at http://localhost:${server.port}) is using ${folder}. Stop it, or set DATA_DIR to another folder.`;
  }
  if (workerd && (await isRunning(workerd))) {
    return `A Sandtable that was killed left workerd (process ${workerd.pid}) using ${folder}. End that process, and start again.`;
  }
  return undefined;
}

/**
 * Keeps a folder of games to this process until it ends. Each server writes its own claim before it reads the
 * others', so two that start together cannot both go on. Returns a way to add workerd, which can outlive it.
 */
export async function claimFolder(dataDir: string, port: number): Promise<(workerd: Listener) => void> {
  const folder = realpathSync(dataDir);
  const claims = join(folder, "servers");
  const mine = join(claims, `${process.pid}-${port}.json`);
  function write(workerd?: Listener): void {
    try {
      mkdirSync(claims, { recursive: true });
      writeFileSync(`${mine}.new`, JSON.stringify({ folder, server: { pid: process.pid, port }, workerd }));
      renameSync(`${mine}.new`, mine);
    } catch (thrown) {
      throw new CommandError(`Games cannot be kept in ${dataDir} (${messageOf(thrown)}).`);
    }
  }
  write();
  process.on("exit", () => rmSync(mine, { force: true }));
  for (const file of readdirSync(claims).map((name) => join(claims, name))) {
    if (file === mine || !file.endsWith(".json")) continue;
    const objection = await objectionIn(file, folder, port);
    if (objection) throw new CommandError(objection);
    rmSync(file, { force: true });
  }
  return write;
}
