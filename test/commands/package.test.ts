import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "#scripts/command.ts";
import { expectWorkingCommand, launch, scratchFolder } from "./kit.ts";

// The soak installs it for real. Here the packed files and their one dependency are laid out by hand.
test("the packed files alone make a working command", async () => {
  expect(await launch(["package"]).ended).toMatchObject({ status: 0 });
  const { files, dependencies, bin } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const home = scratchFolder();
  for (const file of [...files, "package.json"])
    cpSync(join(ROOT, file), join(home, file), { recursive: true });
  mkdirSync(join(home, "node_modules"));
  for (const name of Object.keys(dependencies))
    symlinkSync(join(ROOT, "node_modules", name), join(home, "node_modules", name));
  await expectWorkingCommand([process.execPath, join(home, bin.sandtable)], scratchFolder());
});
