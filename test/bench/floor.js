// The least that a room could do: store each message, and then relay it to everyone.
import { DurableObject } from "cloudflare:workers";

export class Floor extends DurableObject {
  fetch() {
    this.ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS messages (message BLOB)");
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  webSocketMessage(_socket, message) {
    this.ctx.storage.sql.exec("INSERT INTO messages VALUES (?)", message);
    for (const socket of this.ctx.getWebSockets()) socket.send(message);
  }

  webSocketClose() {}
}

export default { fetch: (request, { FLOOR }) => FLOOR.getByName(request.url).fetch(request) };
