import { buildApp } from "./bundles.ts";
import { DIST } from "./command.ts";

await buildApp();
console.log(`The page and the Worker are in ${DIST}`);
