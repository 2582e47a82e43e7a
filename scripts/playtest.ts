import { buildPlaytestThread } from "./bundles.ts";
import { readRequest } from "./playtest/request.ts";
import { runPlaytest } from "./playtest/run.ts";

await runPlaytest(readRequest("npm run -s playtest --"), await buildPlaytestThread());
