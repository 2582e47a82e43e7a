/** If the app has not taken an early socket by now, another tab is playing the game. */
const UNCLAIMED = 20_000;

const early = new Map<string, WebSocket>();

const socketTo = (id: string): WebSocket =>
  new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/games/${encodeURIComponent(id)}/socket`);

/** Opens a room's socket while the app downloads, which saves two round trips. */
export function dialEarly(id: string): void {
  early.set(id, socketTo(id));
  setTimeout(() => {
    early.get(id)?.close();
    early.delete(id);
  }, UNCLAIMED);
}

/** A socket to a room. It may be open already. */
export function dial(id: string): WebSocket {
  const socket = early.get(id);
  early.delete(id);
  return socket && socket.readyState <= WebSocket.OPEN ? socket : socketTo(id);
}
