import { join } from "node:path";
import { NO_CALLS_OUT, ROOT } from "./command.ts";
import { chosenSite, describeSite } from "./site.ts";

const site = await chosenSite("Usage: npm run dev -- [--lan]\nServes Sandtable, and reloads it as you edit.");
// Wrangler reads these as it loads.
Object.assign(process.env, NO_CALLS_OUT);
const { cloudflare } = await import("@cloudflare/vite-plugin");
const { createServer } = await import("vite");

const server = await createServer({
  configFile: join(ROOT, "vite.config.ts"),
  plugins: [
    cloudflare({
      configPath: join(ROOT, "wrangler.toml"),
      persistState: { path: join(site.dataDir, "dev") },
      inspectorPort: false,
      remoteBindings: false,
    }),
  ],
  server: { host: site.host, port: site.port, strictPort: true },
});
await server.listen();
const address = server.httpServer?.address();
console.log(
  describeSite({ ...site, port: address && typeof address === "object" ? address.port : site.port }),
);
