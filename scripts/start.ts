import { buildApp } from "./bundles.ts";
import { host } from "./hosting.ts";
import { chosenSite } from "./site.ts";

const site = await chosenSite(
  "Usage: npm start -- [--lan]\nBuilds Sandtable and serves it from this machine.",
);
console.error("Building…");
await buildApp();
await host(site);
