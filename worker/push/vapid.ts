import { encodeBase64Url } from "hono/utils/encode";

/** Both in base64url: the public key as a raw point, and the private one as its scalar. */
export interface VapidKeys {
  publicKey: string;
  privateKey: string;
}

export async function makeVapidKeys(): Promise<VapidKeys> {
  const curve = { name: "ECDSA", namedCurve: "P-256" };
  const pair = (await crypto.subtle.generateKey(curve, true, ["sign", "verify"])) as CryptoKeyPair;
  const point = (await crypto.subtle.exportKey("raw", pair.publicKey)) as ArrayBuffer;
  const { d } = (await crypto.subtle.exportKey("jwk", pair.privateKey)) as JsonWebKey;
  if (!d) throw new Error("The new VAPID key has no private part");
  return { publicKey: encodeBase64Url(point).replaceAll("=", ""), privateKey: d };
}
