import { ensureBrowser } from "./browser.ts";
import { runTool } from "./command.ts";

const CHROME_PATH = await ensureBrowser();
await runTool("vitest", ["run", ...process.argv.slice(2)], { env: { CHROME_PATH, SOAK: "1" } });
