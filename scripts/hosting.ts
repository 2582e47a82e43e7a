import { once } from "node:events";
import { type Site, serve } from "./serve.ts";
import { describeSite } from "./site.ts";

/** Serves the built app until a signal ends the process. */
export async function host(wanted: Site): Promise<never> {
  let serving = await serve(wanted);
  const site = { ...wanted, port: serving.port };
  console.log(describeSite(site));

  // Miniflare ends this process on a signal. Any other end of workerd is a crash, which loses nothing.
  for (;;) {
    await once(serving.workerd, "exit");
    console.error("workerd stopped. Starting it again…");
    await serving.close();
    serving = await serve(site);
  }
}
