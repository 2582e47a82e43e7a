import { dialEarly } from "./connection/dial.ts";

// On a slow link this runs long before the app has arrived, and starts on what a game's page will need next.
// It must import nothing of the app's, or it would have to wait for it.
const PARTS = import.meta.glob("../shared/games/*/{lobby,game}.ts");
const [, game, id] = /^\/play\/([\w-]+)\/([\w-]+)/.exec(location.pathname) ?? [];

if (id && !id.startsWith("local-")) dialEarly(id);
// The app asks for this again, and tells the player if it did not come.
const part = navigator.serviceWorker?.controller ? "game" : "lobby";
PARTS[`../shared/games/${game}/${part}.ts`]?.().catch(() => undefined);

import("./main.tsx").catch((fault: unknown) => {
  document
    .getElementById("app")
    ?.replaceChildren("Sandtable did not load. Check the connection, and reload.");
  throw fault;
});
