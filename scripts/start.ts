import { buildApp } from "./bundles.ts";
import { host } from "./hosting/host.ts";
import { chosenSite } from "./hosting/site.ts";

const site = await chosenSite(
  "Usage: npm start -- [--lan]\nBuilds Sandtable and serves it from this machine.",
);
console.error("Building…");
await buildApp();
await host(site);
