import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PACKET = 1460;
/** The IP and TCP headers of each packet. */
const HEADERS = 40;
/** Milliseconds by which a timer may be late without leaving the link idle. */
const TIMER_SLACK = 10;

const until = (time) => time > performance.now() && sleep(time - performance.now(), null, { ref: false });

/** One direction of the link. Every connection's packets queue for it, and it says when each has left. */
function bottleneck(kilobits) {
  let freeAt = 0;
  return (bytes) => {
    freeAt = Math.max(freeAt, performance.now()) + ((bytes + HEADERS) * 8) / kilobits;
    return freeAt;
  };
}

/**
 * A loopback proxy as slow as a poor mobile link. Chromium's own throttling would spare the service worker's
 * requests and charge nothing for a new connection. Here all traffic shares the link, and a handshake costs
 * a round trip.
 */
export async function slowLink(port, { kilobits, roundTrip }) {
  const [up, down] = [bottleneck(kilobits), bottleneck(kilobits)];
  const sockets = new Set();

  function carry(from, to, queue, handshake) {
    let [sent, arrived] = [handshake, Promise.resolve()];
    function send(bytes, act) {
      sent = sent.then(() => {
        const leftAt = queue(bytes);
        arrived = arrived.then(() => until(leftAt + roundTrip / 2)).then(() => to.destroyed || act());
        // A connection queues its next packet as this one leaves, so connections share the link evenly.
        return until(leftAt - TIMER_SLACK);
      });
    }
    sockets.add(from);
    from.on("error", () => from.destroy());
    from.on("close", () => send(0, () => to.end()));
    from.on("data", (chunk) => {
      for (let at = 0; at < chunk.length; at += PACKET) {
        const packet = chunk.subarray(at, at + PACKET);
        send(packet.length, () => to.write(packet));
      }
    });
  }

  const listener = createServer({ noDelay: true }, (phone) => {
    const server = connect({ port, host: "127.0.0.1", noDelay: true });
    carry(phone, server, up, sleep(roundTrip));
    carry(server, phone, down, Promise.resolve());
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${listener.address().port}`,
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(listener.close(), "close");
    },
  };
}
