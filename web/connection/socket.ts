import { HEARTBEAT } from "#shared/room/protocol/api.ts";
import { dial } from "./dial.ts";
import type { Channel, LinkEnd } from "./link.ts";

/** A dead link is noticed within the sum of these two, which is under 10 s. */
const QUIET = 3000;
const ANSWER_WITHIN = 6500;
const OPEN_WITHIN = 10_000;

/** A WebSocket with a heartbeat. The room answers pings without waking. */
export function openSocket(id: string, end: LinkEnd, ended: (opened: boolean) => void): Channel {
  const socket = dial(id);
  socket.binaryType = "arraybuffer";
  let opened = false;
  let pinged = false;
  let timer = setTimeout(die, OPEN_WITHIN);

  // A phone that hears a lot never needs to ask, but the room takes one that stops pinging for dead.
  const beat = setInterval(() => {
    if (!opened) return;
    socket.send(HEARTBEAT.ping);
    if (!document.hidden) socket.send(HEARTBEAT.check);
  }, HEARTBEAT.every);

  function close(): void {
    clearInterval(beat);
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
    socket.send(HEARTBEAT.ping);
    end.hello();
  };
  // The hello is sent through the channel, which the caller does not have yet.
  if (socket.readyState === WebSocket.OPEN) queueMicrotask(() => socket.onopen?.(new Event("open")));
  socket.onmessage = ({ data }: MessageEvent<unknown>) => {
    heard();
    if (data instanceof ArrayBuffer) end.receive(new Uint8Array(data));
  };
  socket.onclose = die;
  return { send: (message) => opened && socket.send(message), close, probe };
}
