import { ensureBrowser } from "./browser.ts";
import { runTool } from "./command.ts";

const CHROME_PATH = await ensureBrowser();
const run = ["run", "--passWithNoTests", ...process.argv.slice(2)];
await runTool("vitest", [...run, "--tags-filter=long"], { env: { CHROME_PATH } });
await runTool("vitest", run, { env: { CHROME_PATH, SOAK: "1" } });
