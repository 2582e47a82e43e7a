// What passes between phones, by link or by code. All but the offer is encrypted for the one phone that it is for.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { base64 } from "@scure/base";
import { deflateSync, inflateSync } from "fflate";
import * as v from "valibot";
import { refuse } from "#shared/engine/refusal.ts";
import { listOf } from "#shared/engine/scenario/fields.ts";
import { isSignedBy, type Signer } from "../protocol/access/signing.ts";
import type { Item } from "../protocol/entry.ts";
import { parseJson } from "../protocol/json.ts";
import { LIMITS } from "../protocol/limits.ts";
import { PROTOCOL } from "../protocol/messages.ts";
import { pack, unpack } from "../protocol/packing.ts";
import { Count, GameId, Hex, Name } from "../protocol/rows.ts";
import {
  ConsentSchema,
  HoldingText,
  hashOf,
  LOAN_LIMITS,
  PointSchema,
  SentSchema,
  StartSchema,
  TermsSchema,
  termsStatement,
} from "./terms.ts";

const Sdp = v.optional(v.pipe(v.string(), v.maxLength(8000)));
// These are folded under a guard, and the room checks whatever is played from them.
const Items = listOf(
  v.custom<Item>((item) => typeof item === "object" && item !== null),
  LIMITS.entries,
);

/** A phone offers to referee. Each offer is for one other phone, and `nonce` tells it from the last. */
const OfferSchema = v.object({
  protocol: Count,
  terms: TermsSchema,
  point: PointSchema,
  nonce: Count,
  sdp: Sdp,
  signature: v.string(),
});
export type Offer = v.InferOutput<typeof OfferSchema>;

/** What one phone puts into the pool: its agreement, its seats' secrets, and the events that the offer lacked. */
const ShareSchema = v.object({
  consent: ConsentSchema,
  name: Name,
  /** The hash of its token for the game that this may go on as. */
  who: Hex,
  holding: HoldingText,
  ahead: Items,
});
export type Share = v.InferOutput<typeof ShareSchema>;

const BeginSchema = v.object({ player: Count, start: StartSchema, missed: Items });
export type Begin = v.InferOutput<typeof BeginSchema>;

const LetterSchema = v.variant("t", [
  // To the refereeing phone. A phone that is only pairing again sends no share.
  v.object({ t: v.literal("agree"), nonce: Count, sdp: Sdp, share: v.optional(ShareSchema) }),
  /** By code, `length` is how much of its record the phone has. */
  v.object({ t: v.literal("rows"), sent: listOf(SentSchema, 100), length: v.optional(Count) }),
  v.object({ t: v.literal("value"), number: Count, value: v.string() }),
  // From it.
  v.object({ t: v.literal("witness"), number: Count, digest: Hex }),
  v.object({ t: v.literal("record"), begin: v.optional(BeginSchema), from: Count, items: Items }),
  v.object({ t: v.literal("moved"), to: GameId }),
  // Either way. Its part is a message of the room's protocol.
  v.object({ t: v.literal("message") }),
]);
export type Letter = v.InferOutput<typeof LetterSchema>;

const [OFFER, SEALED] = [1, 2];
const HEAD = 1 + 8 + 32;

/** What every record says often. It makes a short one a quarter smaller. */
const dictionary = utf8ToBytes(
  String.raw`a=candidate: 1 udp typ host generation 0 network-cost a=ice-ufrag:a=ice-pwd:a=ice-options:trickle\r\na=fingerprint:sha-256 a=setup:actpass\r\na=mid:0\r\na=sctp-port:5000\r\na=max-message-size:262144\r\nm=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\n` +
    String.raw`{\"type\":\"order\",\"id\":\"\",\"after\":\"\",\"seat\":0,\"go\":,\"breaks\":0,\"digest\":,\"at\":\"\",\"seen\":,\"loan\":\"\",\"order\":{\"type\":\"` +
    '{"type":"$handover"},{"type":"$go","seat":0},{"type":"$steps","keep":0,"push":[{"kind":"{"type":"key","go":,"key":"' +
    '{"at":,"notes":[{"type":"verdict","outbox":,"row":,"to":2,"took":{"seat":1,"id":""}}],"facts":[' +
    '"path":[{"x":,"y":},{"x":,"y":}]},{"type":"$roll","check":"","subject":,"sides":6,"faces":[],"needs":{"atLeast":5},"passed":false},{"type":"',
);

const squeeze = (header: object, parts: readonly Uint8Array[]): Uint8Array =>
  deflateSync(pack([utf8ToBytes(JSON.stringify(header)), ...parts]), { dictionary, level: 9 });

function damaged(): never {
  refuse("code", "That code could not be read. Ask for it to be shown again.");
}

function unsqueeze<Value>(
  schema: v.GenericSchema<unknown, Value>,
  open: () => Uint8Array,
): [Value, Uint8Array[]] {
  let inflated: Uint8Array;
  try {
    const bytes = open();
    // A fixed buffer, so that a small code cannot unpack to a huge one. What overflows it is cut short.
    inflated = inflateSync(bytes, {
      dictionary,
      out: new Uint8Array(Math.min(LOAN_LIMITS.letter, 1100 * bytes.length)),
    });
  } catch {
    damaged();
  }
  const [head = damaged(), ...parts] = unpack(inflated) ?? [];
  const parsed = parseJson(schema, new TextDecoder().decode(head), 2 * LIMITS.nesting);
  return parsed.ok ? [parsed.value, parts] : damaged();
}

const offerStatement = ({ terms, point, nonce, sdp }: Omit<Offer, "signature" | "protocol">): string =>
  hashOf("offer", termsStatement(terms), point.events, point.story, nonce, sdp ?? null);

export function makeOffer(signer: Signer, offer: Omit<Offer, "signature" | "protocol">): Uint8Array {
  const signed = { protocol: PROTOCOL, ...offer, signature: signer.sign(offerStatement(offer)) };
  return concatBytes(Uint8Array.of(OFFER), squeeze(signed, []));
}

/** Nothing, if it is some other letter. It refuses an offer that is not whole. */
export function parseOffer(bytes: Uint8Array): Offer | undefined {
  if (bytes[0] !== OFFER) return undefined;
  const [offer] = unsqueeze(OfferSchema, () => bytes.subarray(1));
  if (offer.protocol !== PROTOCOL)
    refuse("code", "The two phones have different versions of Sandtable. Update both when there is signal.");
  return isSignedBy(offer.terms.key, offerStatement(offer), offer.signature) ? offer : damaged();
}

/** The loan that a sealed letter belongs to, and the key of its sender. Nobody has vouched for either yet. */
export function addressOf(bytes: Uint8Array): { loan: string; key: string } {
  if (bytes[0] !== SEALED || bytes.length <= HEAD) damaged();
  return { loan: bytesToHex(bytes.subarray(1, 9)), key: base64.encode(bytes.subarray(9, HEAD)) };
}

/** Seals and opens the letters of one loan. */
export class Post {
  readonly #signer: Signer;
  readonly #loan: string;
  readonly #secrets = new Map<string, Uint8Array>();

  constructor(signer: Signer, loan: string) {
    this.#signer = signer;
    this.#loan = loan;
  }

  seal(to: string, letter: Letter, ...parts: Uint8Array[]): Uint8Array {
    const sealed = this.#cipher(to).encrypt(squeeze(letter, parts));
    return concatBytes(
      Uint8Array.of(SEALED),
      hexToBytes(this.#loan),
      base64.decode(this.#signer.key),
      sealed,
    );
  }

  /** Only the holder of the key `from` can have sealed what this returns. */
  open(bytes: Uint8Array): { from: string; letter: Letter; parts: Uint8Array[] } {
    const { key: from } = addressOf(bytes);
    let opened: Uint8Array;
    try {
      opened = this.#cipher(from).decrypt(bytes.subarray(HEAD));
    } catch {
      refuse("code", "That code is for another player's phone.");
    }
    const [letter, parts] = unsqueeze(LetterSchema, () => opened);
    return { from, letter, parts };
  }

  #cipher(key: string) {
    const secret = this.#secrets.get(key) ?? this.#signer.secretWith(key, `sandtable/letters/${this.#loan}`);
    this.#secrets.set(key, secret);
    return managedNonce(xchacha20poly1305)(secret);
  }
}
