import { once } from "node:events";
import { accessSync, constants, mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { basename, join } from "node:path";
import { encodeQR } from "qr";
import { messageOf } from "#shared/room/protocol/json.ts";
import { CommandError, parseCommand, parseWhole, ROOT, typedPath } from "../command.ts";

export interface Site {
  host: string;
  /** 0 for any free one. */
  port: number;
  dataDir: string;
}

const EVERY_INTERFACE = "0.0.0.0";

const optionsOf = (
  folder: string,
): string => `  --lan      Serve every device on this network, and print the address as a QR code
  PORT       The port to listen on (default 8787)
  DATA_DIR   The folder that keeps the games (default ${folder})`;

async function checkPort(host: string, port: number): Promise<void> {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, "listening");
  } catch (thrown) {
    const busy = (thrown as NodeJS.ErrnoException).code === "EADDRINUSE";
    const cause = busy ? "is already in use" : `cannot be opened (${messageOf(thrown)})`;
    throw new CommandError(`Port ${port} ${cause}. Set PORT to another one.`);
  }
  await once(probe.close(), "close");
}

function checkFolder(dataDir: string): void {
  try {
    mkdirSync(dataDir, { recursive: true });
    accessSync(dataDir, constants.W_OK);
  } catch (thrown) {
    throw new CommandError(
      `Games cannot be kept in ${dataDir} (${messageOf(thrown)}). Set DATA_DIR to another folder.`,
    );
  }
}

/** Where the command line and the environment say to serve, once it is known to be possible. */
export async function chosenSite(summary: string, folder = join(ROOT, ".data")): Promise<Site> {
  const { values } = parseCommand(`${summary}\n\n${optionsOf(basename(folder))}`, {
    options: { lan: { type: "boolean" } },
  });
  const { PORT, DATA_DIR } = process.env;
  const host = values.lan ? EVERY_INTERFACE : "127.0.0.1";
  const port = parseWhole("PORT", PORT || "8787", 0, 65535);
  const dataDir = typedPath(DATA_DIR || folder);
  await checkPort(host, port);
  checkFolder(dataDir);
  return { host, port, dataDir };
}

function networkLines(port: number): string[] {
  const urls = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `http://${address}:${port}`);
  if (!urls[0])
    return ["This machine is on no network yet. Join the wifi, and start again to see its address."];
  return [`Phones on this network can open ${urls.join(" or ")}`, encodeQR(urls[0], "term")];
}

export function describeSite({ host, port, dataDir }: Site): string {
  return [
    `Sandtable is at http://localhost:${port}`,
    `Games are kept in ${dataDir}`,
    ...(host === EVERY_INTERFACE ? networkLines(port) : ["Add --lan to let phones on this network join."]),
  ].join("\n");
}
