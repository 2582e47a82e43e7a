import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { claimFolder } from "./claim.ts";
import { diskFault } from "./disk.ts";
import { openGateway } from "./gateway.ts";
import { type Serving, serve } from "./serve.ts";
import { describeSite, type Site } from "./site.ts";

const CHECK_EVERY = 1000;

/** Serves the built app until a signal ends the process. */
export async function host(site: Site): Promise<never> {
  const { dataDir } = site;
  let serving: Serving | undefined;
  let fault: string | undefined;
  const gateway = await openGateway({ ...site, upstream: () => serving?.port, fault: () => fault });
  const addWorkerd = await claimFolder(dataDir, gateway.port);

  function checkDisk(): void {
    const before = fault;
    fault = diskFault(dataDir);
    if (fault === before) return;
    console.error(fault ? `${fault} Games are kept in ${dataDir}` : "Games can be stored again.");
    if (fault) gateway.dropSockets();
  }
  checkDisk();
  setInterval(checkDisk, CHECK_EVERY);

  // Miniflare ends this process on a signal. Any other end of workerd is a crash, which loses nothing.
  for (let first = true; ; first = false) {
    while (fault && !first) await sleep(CHECK_EVERY);
    const running = await serve({ port: 0, dataDir });
    addWorkerd({ pid: running.workerd.pid ?? 0, port: running.port });
    serving = running;
    if (first) console.log(describeSite({ ...site, port: gateway.port }));
    await once(running.workerd, "exit");
    console.error("workerd stopped. Starting it again…");
    serving = undefined;
    await running.close();
    checkDisk();
  }
}
