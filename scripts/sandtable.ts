// The installed command. It is bundled into bin/, and finds everything else already built in dist/.
import { join } from "node:path";
import { CommandError, DIST } from "./command.ts";
import { host } from "./hosting/host.ts";
import { chosenSite } from "./hosting/site.ts";
import { readRequest } from "./playtest/request.ts";
import { runPlaytest } from "./playtest/run.ts";

const SUMMARY = `Usage: sandtable [--lan]
       sandtable playtest <game-id> [options]
Serves Sandtable from this machine. For bot games, see: sandtable playtest --help`;

try {
  if (process.argv[2] === "playtest") {
    process.argv.splice(2, 1);
    await runPlaytest(readRequest("sandtable playtest"), join(DIST, "playtest/thread.js"));
  } else await host(await chosenSite(SUMMARY, "sandtable-data"));
} catch (thrown) {
  if (!(thrown instanceof CommandError)) throw thrown;
  console.error(thrown.message);
  process.exit(1);
}
