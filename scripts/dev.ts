import { mkdirSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { NO_CALLS_OUT, ROOT } from "./command.ts";
import { claimFolder } from "./hosting/claim.ts";
import { diskFault } from "./hosting/disk.ts";
import { openGateway } from "./hosting/gateway.ts";
import { chosenSite, describeSite } from "./hosting/site.ts";

const site = await chosenSite("Usage: npm run dev -- [--lan]\nServes Sandtable, and reloads it as you edit.");
const dataDir = join(site.dataDir, "dev");
mkdirSync(dataDir, { recursive: true });
let vitePort: number | undefined;
const { port } = await openGateway({ ...site, upstream: () => vitePort, fault: () => diskFault(dataDir) });
await claimFolder(dataDir, port);

// Wrangler reads these as it loads.
Object.assign(process.env, NO_CALLS_OUT);
const { cloudflare } = await import("@cloudflare/vite-plugin");
const { createServer } = await import("vite");

const server = await createServer({
  configFile: join(ROOT, "vite.config.ts"),
  plugins: [
    cloudflare({
      configPath: join(ROOT, "wrangler.toml"),
      persistState: { path: dataDir },
      inspectorPort: false,
      remoteBindings: false,
    }),
  ],
  // By default Vite would serve any file of the checkout, the stored games among them.
  server: {
    host: "127.0.0.1",
    port: 0,
    fs: { allow: ["web", "shared", "node_modules"].map((name) => join(ROOT, name)) },
  },
});
await server.listen();
vitePort = (server.httpServer?.address() as AddressInfo | undefined)?.port;
console.log(describeSite({ ...site, port }));
