import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { ROOT } from "#scripts/command.ts";
import { expectWorkingCommand, scratchFolder } from "./kit.ts";

const npm = (cwd, ...args) => execFileSync("npm", [...args, "--loglevel=error"], { cwd, stdio: "pipe" });

function packed() {
  const folder = scratchFolder();
  npm(ROOT, "pack", "--pack-destination", folder);
  return join(folder, readdirSync(folder)[0]);
}

test.each([
  ["npm pack", packed],
  ["a git URL", () => `git+file://${ROOT}`],
])("installed elsewhere from %s, npx sandtable serves the app and plays bot games", async (_, source) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "package.json"), "{}");
  npm(cwd, "install", source());
  if (existsSync(join(cwd, "node_modules/vite"))) throw new Error("The build tools were installed too");
  await expectWorkingCommand(["npx", "--no", "--", "sandtable"], cwd);
});
