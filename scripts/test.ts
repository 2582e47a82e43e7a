import { ensureBrowser } from "./browser.ts";
import { buildApp } from "./bundles.ts";
import { runTool } from "./command.ts";

const CHROME_PATH = await ensureBrowser();
await runTool("biome", ["ci", "--error-on-warnings"]);
await runTool("tsc", ["-b"]);
await buildApp();
await runTool("vitest", ["run", ...process.argv.slice(2)], { env: { CHROME_PATH } });
