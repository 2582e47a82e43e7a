import { once } from "node:events";
import { buildApp } from "./bundles.ts";
import { chosenSite, describeSite } from "./site.ts";

const site = await chosenSite(
  "Usage: npm start -- [--lan]\nBuilds Sandtable and serves it from this machine.",
);
console.error("Building…");
await buildApp();
// Loaded late, so that --help and a bad port answer at once.
const { serve } = await import("./serve.ts");
let serving = await serve(site);
site.port = serving.port;
console.log(describeSite(site));

// Miniflare ends this process on a signal. Any other end of workerd is a crash, which loses nothing.
for (;;) {
  await once(serving.workerd, "exit");
  console.error("workerd stopped. Starting it again…");
  await serving.close();
  serving = await serve(site);
}
