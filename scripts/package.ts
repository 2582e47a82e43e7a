// npm runs this before it packs the project or installs it from git.
import { join } from "node:path";
import { build } from "vite";
import { buildApp, buildPlaytestThread } from "./bundles.ts";
import { ROOT } from "./command.ts";

await buildApp();
await buildPlaytestThread();
await build({
  configFile: false,
  root: ROOT,
  logLevel: "error",
  ssr: { noExternal: true, external: ["miniflare"] },
  build: {
    ssr: "scripts/sandtable.ts",
    outDir: join(ROOT, "bin"),
    target: "node20",
    rolldownOptions: { output: { banner: "#!/usr/bin/env node" } },
  },
});
