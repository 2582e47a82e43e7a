import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { findBrowser } from "#scripts/browser.ts";
import { ROOT } from "#scripts/command.ts";
import { makeIfStale } from "#scripts/stamp.ts";
import { launch, scratchFolder } from "./kit.ts";

afterEach(() => vi.unstubAllEnvs());

test("a command installs when nothing is there or the lockfile has changed, and keeps stdout clean", async () => {
  const root = scratchFolder();
  function write(path, contents) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof contents === "string" ? contents : JSON.stringify(contents));
  }
  // A project whose one dependency is a local folder, so that the real npm needs no registry.
  function depend(version) {
    const dependencies = { tsx: "file:local" };
    write("package.json", { type: "module", dependencies });
    write("local/package.json", {
      name: "tsx",
      version,
      type: "module",
      exports: { "./esm/api": "./api.js" },
    });
    const packages = {
      "": { dependencies },
      local: { name: "tsx", version },
      "node_modules/tsx": { resolved: "local", link: true },
    };
    write("package-lock.json", { lockfileVersion: 3, packages });
  }
  write("local/api.js", 'export const register = () => { console.log("{}"); process.exit(0); };');
  cpSync(join(ROOT, "scripts/launch.js"), join(root, "scripts/launch.js"));
  cpSync(join(ROOT, ".npmrc"), join(root, ".npmrc"));
  const run = () => launch(["playtest"], { npm_config_offline: "true" }, root).ended;

  const installing = { status: 0, stdout: "{}\n", stderr: expect.stringContaining("Installing") };
  depend("1.0.0");
  expect(await run()).toEqual(installing);
  expect(await run()).toEqual({ ...installing, stderr: "" });
  depend("2.0.0");
  expect(await run()).toEqual(installing);
});

test("a build is made once however many ask, and again for other inputs or after a failure", async () => {
  const folder = join(scratchFolder(), "built");
  const make = vi.fn(async () => void mkdirSync(folder, { recursive: true }));
  await Promise.all([1, 2, 3].map(() => makeIfStale(folder, ["LICENSE"], make)));
  expect(make).toHaveBeenCalledTimes(1);
  await expect(makeIfStale(folder, [".npmrc"], () => Promise.reject(new Error("No")))).rejects.toThrow("No");
  await makeIfStale(folder, ["LICENSE"], make);
  expect(make).toHaveBeenCalledTimes(2);
});

test("the browser is CHROME_PATH, or else one on the PATH", () => {
  const folder = scratchFolder();
  for (const name of ["google-chrome", "mine"]) writeFileSync(join(folder, name), "");
  vi.stubEnv("PATH", folder);
  vi.stubEnv("CHROME_PATH", "");
  expect(findBrowser()).toBe(join(folder, "google-chrome"));
  vi.stubEnv("CHROME_PATH", join(folder, "mine"));
  expect(findBrowser()).toBe(join(folder, "mine"));
  vi.stubEnv("CHROME_PATH", join(folder, "missing"));
  expect(findBrowser).toThrow(/CHROME_PATH is .*missing, but there is no such file/);
});
