import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { fetch } from "miniflare";

const derive = (secret, salt, info, length) => Buffer.from(hkdfSync("sha256", secret, salt, info, length));

/** RFC 8291, written apart from the library that encrypts. */
function decrypt(body, { ecdh, auth }) {
  const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), ecdh.getPublicKey(), sender]);
  const secret = derive(ecdh.computeSecret(sender), auth, info, 32);
  const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
  const cipher = createDecipheriv("aes-128-gcm", key, derive(secret, salt, "Content-Encoding: nonce\0", 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** RFC 8292: the key that signed a request, and what it claims. */
function signerOf(authorization) {
  const [, signed, signature, key] = authorization.match(/^vapid t=([\w-]+\.[\w-]+)\.([\w-]+), k=([\w-]+)$/);
  const point = Buffer.from(key, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const publicKey = createPublicKey({ key: { kty: "EC", crv: "P-256", x, y }, format: "jwk" });
  const options = { key: publicKey, dsaEncoding: "ieee-p1363" };
  if (!verify("sha256", Buffer.from(signed), options, Buffer.from(signature, "base64url"))) {
    throw new Error("The VAPID signature is wrong");
  }
  return { key, claims: JSON.parse(Buffer.from(signed.split(".")[1], "base64url").toString()) };
}

/** A mock push service on loopback. Give its `outbound` to a `TestServer`, and nothing leaves the machine. */
export class PushService {
  #devices = new Map();
  #server = createServer(async (request, response) => {
    const device = this.#devices.get(request.url);
    const body = await buffer(request);
    const notice = decrypt(body, device);
    // Firefox on Android gets its notices in base 64, inside another service's 4,096 bytes.
    const [status, headers] = body.length > 2744 ? [413] : (device.answers.shift() ?? [201]);
    device.requests.push({ notice, headers: request.headers, ...signerOf(request.headers.authorization) });
    if (status === 201) device.notices.push(notice);
    response.writeHead(status, { connection: "close", ...headers }).end(status === 201 ? "" : "The reason");
  });

  static async start() {
    const service = new PushService();
    await once(service.#server.listen(0, "127.0.0.1"), "listening");
    return service;
  }

  /** Brings a request here, whatever host it names. */
  outbound = async (request) =>
    fetch(`http://127.0.0.1:${this.#server.address().port}${new URL(request.url).pathname}`, {
      method: request.method,
      headers: [...request.headers].filter(([name]) => name !== "host" && name !== "content-length"),
      body: await request.arrayBuffer(),
      redirect: "manual",
    });

  /** A browser's subscription. Queue `[status, headers]` in `answers` to turn its next requests away. */
  device() {
    const path = `/send/${this.#devices.size}`;
    const [ecdh, auth] = [createECDH("prime256v1"), randomBytes(16)];
    const keys = { p256dh: ecdh.generateKeys("base64url"), auth: auth.toString("base64url") };
    const subscription = { endpoint: `https://fcm.googleapis.com${path}`, expirationTime: null, keys };
    const device = { subscription, ecdh, auth, answers: [], requests: [], notices: [] };
    this.#devices.set(path, device);
    return device;
  }

  async close() {
    await once(this.#server.close(), "close");
  }
}
