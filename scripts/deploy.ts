import { buildWeb } from "./bundles.ts";
import { runTool } from "./command.ts";

await buildWeb();
await runTool("wrangler", ["deploy", ...process.argv.slice(2)]);
