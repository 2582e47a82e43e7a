import { buildApp, DIST } from "./bundles.ts";

await buildApp();
console.log(`The page and the Worker are in ${DIST}`);
