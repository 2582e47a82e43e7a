// Ed25519 from Node's OpenSSL, in the shape of @noble/curves. The fuzzer's bundle signs with it, being some twenty
// times quicker. test/room/nearby.test.ts shows that the two agree.
import { createPrivateKey, createPublicKey, diffieHellman, sign, verify } from "node:crypto";
import * as noble from "@noble/curves/ed25519.js";

const jwk = (crv, { x = new Uint8Array(32), d }) => ({
  format: "jwk",
  key: {
    kty: "OKP",
    crv,
    x: Buffer.from(x).toString("base64url"),
    d: d && Buffer.from(d).toString("base64url"),
  },
});
const secretKey = (d) => createPrivateKey(jwk("Ed25519", { d }));

export const ed25519 = {
  getPublicKey: (secret) =>
    Buffer.from(createPublicKey(secretKey(secret)).export({ format: "jwk" }).x, "base64url"),
  sign: (message, secret) => sign(null, message, secretKey(secret)),
  verify: (signature, message, x) => verify(null, message, jwk("Ed25519", { x }), signature),
  utils: noble.ed25519.utils,
};

export const x25519 = {
  getSharedSecret: (d, x) =>
    diffieHellman({
      privateKey: createPrivateKey(jwk("X25519", { d })),
      publicKey: createPublicKey(jwk("X25519", { x })),
    }),
};
