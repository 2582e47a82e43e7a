// boardgame.io's own server, in a process of its own. It is given its folder, and says which port it took.
import { gameWith, load } from "./game.ts";

const { FlatFile, Server, SocketIO } = load("boardgame.io/server");

const server = Server({
  games: [gameWith(true), gameWith(false)],
  origins: false,
  db: new FlatFile({ dir: process.argv[2] }),
  // Only for a client that offers it. By default, messages under 1 KB would never be deflated.
  transport: new SocketIO({ socketOpts: { perMessageDeflate: { threshold: 0 } } }),
});
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
process.send(appServer.address().port);
process.on("disconnect", () => process.exit());
