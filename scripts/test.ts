import { ensureBrowser } from "./browser.ts";
import { buildApp } from "./bundles.ts";
import { runTool } from "./command.ts";

async function checkAndBuild(): Promise<void> {
  await runTool("biome", ["ci", "--error-on-warnings"]);
  await runTool("tsc", ["-b"]);
  await buildApp();
}

const preparations = [ensureBrowser(), checkAndBuild()] as const;
// A failed check must not end this process while apt-get is part-way through.
await Promise.allSettled(preparations);
const [CHROME_PATH] = await Promise.all(preparations);
await runTool("vitest", ["run", "--tags-filter=!long", ...process.argv.slice(2)], { env: { CHROME_PATH } });
