import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { CommandError, run, runTool } from "./command.ts";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];
const ON_A_MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

function installedBrowser(): string | undefined {
  const { CHROME_PATH, PATH = "" } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new CommandError(`CHROME_PATH is ${CHROME_PATH}, but there is no such file.`);
  }
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return [...onPath, ON_A_MAC, chromium.executablePath()].find((path) => existsSync(path));
}

/** The path of Chrome or Chromium. It throws if there is none, so that no browser test is ever skipped. */
export function findBrowser(): string {
  const path = installedBrowser();
  if (path) return path;
  throw new CommandError("No Chrome or Chromium was found. Install one, or set CHROME_PATH.");
}

// Ubuntu's package is a stub for a snap, so being like Debian is not enough.
const isRootOnDebian = (): boolean =>
  process.getuid?.() === 0 &&
  existsSync("/etc/os-release") &&
  /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

/** Installs Chromium if no browser is at hand, and returns the browser's path. */
export async function ensureBrowser(): Promise<string> {
  if (installedBrowser()) return findBrowser();
  const apt = isRootOnDebian();
  console.error(
    `No Chrome or Chromium was found. Installing Chromium with ${apt ? "apt-get" : "Playwright"}…`,
  );
  if (apt) {
    const options = { env: { DEBIAN_FRONTEND: "noninteractive" }, quiet: true };
    await run("apt-get", ["update"], options);
    await run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium"], options);
  } else await runTool("playwright", ["install", "--no-shell", "chromium"]);
  return findBrowser();
}
