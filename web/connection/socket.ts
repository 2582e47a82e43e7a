import { HEARTBEAT } from "#shared/room/api.ts";
import type { Channel, LinkEnd } from "./link.ts";

/** A dead link is noticed within the sum of these two, which is under 10 s. */
const QUIET = 3000;
const ANSWER_WITHIN = 6500;
const OPEN_WITHIN = 10_000;

/** A WebSocket with a heartbeat. The room answers pings without waking. */
export function openSocket(id: string, end: LinkEnd, ended: (opened: boolean) => void): Channel {
  const socket = new WebSocket(
    `${location.origin.replace(/^http/, "ws")}/api/games/${encodeURIComponent(id)}/socket`,
  );
  socket.binaryType = "arraybuffer";
  let opened = false;
  let pinged = false;
  let timer = setTimeout(die, OPEN_WITHIN);

  function close(): void {
    clearTimeout(timer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  function die(): void {
    close();
    ended(opened);
  }
  function probe(): void {
    if (!opened || pinged) return;
    pinged = true;
    clearTimeout(timer);
    timer = setTimeout(die, ANSWER_WITHIN);
    socket.send(HEARTBEAT.ping);
  }
  function heard(): void {
    pinged = false;
    clearTimeout(timer);
    timer = setTimeout(probe, QUIET);
  }

  socket.onopen = () => {
    opened = true;
    heard();
    end.hello();
  };
  socket.onmessage = ({ data }: MessageEvent<unknown>) => {
    heard();
    if (data instanceof ArrayBuffer) end.receive(new Uint8Array(data));
  };
  socket.onclose = die;
  return { send: (message) => opened && socket.send(message), close, probe };
}
