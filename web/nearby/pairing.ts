// Getting phones to agree and to link, by the codes that they show and scan.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { type Accessor, createSignal, onCleanup } from "solid-js";
import { refuse } from "#shared/engine/refusal.ts";
import { type NewTable, NOWHERE, type Position } from "#shared/room/nearby/gathering.ts";
import { type Offer, parseOffer } from "#shared/room/nearby/letters.ts";
import type { Player } from "#shared/room/protocol/entry.ts";
import type { Session } from "#web/session/session.ts";
import { Channel } from "./channel.ts";
import type { Loan } from "./loan.ts";

/** Milliseconds after which phones that have not linked are taken to be kept apart, and play by codes. */
const LINKING = 5000;

export interface Pairing {
  /** This phone's offer, or its answer to one. */
  code: Accessor<Uint8Array | undefined>;
  /** An offer that waits for this player's yes. */
  offered: Accessor<Offer | undefined>;
  /** A link is being tried. */
  linking: Accessor<boolean>;
  position(): Position;
  offer(table?: NewTable): void;
  /** Makes a code for one more phone. The camera should be open, or browsers hide this phone's address. */
  invite(): Promise<void>;
  agree(name: string, delegate: boolean): Promise<void>;
  /** Takes a whole code, or refuses it. True if it brought moves. */
  take(bytes: Uint8Array): Promise<boolean>;
  /** Takes the code off the screen, so that an old one is never shown again. */
  putAway(): void;
  cancel(): void;
}

export function createPairing({ phone }: Loan, session: Accessor<Session | undefined>): Pairing {
  const [code, setCode] = createSignal<Uint8Array>();
  const [offered, setOffered] = createSignal<Offer>();
  const [trying, setTrying] = createSignal(0);
  const channels = new Set<Channel>();
  const invited = new Map<number, Channel>();
  const hangUp = (): void => {
    for (const channel of channels) channel.close();
    channels.clear();
    invited.clear();
    setCode(undefined);
  };
  onCleanup(hangUp);

  function position(): Position {
    const replica = session()?.replica();
    return replica?.room.game
      ? { items: replica.items, room: replica.room, player: replica.player }
      : NOWHERE;
  }

  /** With no description, as where a browser has no WebRTC, the phones play by codes. */
  async function described(offer?: string): Promise<{ channel?: Channel; sdp?: string }> {
    try {
      const channel = new Channel();
      channels.add(channel);
      return { channel, sdp: await channel.describe(offer) };
    } catch (fault) {
      console.warn("This phone cannot link to another.", fault);
      return {};
    }
  }

  function listen(channel: Channel, player?: Player, opened?: () => void): void {
    channel.listen({
      opened() {
        phone().connect(channel, player);
        opened?.();
      },
      receive: (bytes) => phone().receive(bytes),
      closed: () => phone().disconnect(channel),
    });
  }

  async function invite(): Promise<void> {
    setCode(undefined);
    const { channel, sdp } = await described();
    const nonce = crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
    if (channel) invited.set(nonce, channel);
    if (phone().saved.gathering || phone().lender) setCode(phone().offerCode(nonce, sdp));
  }

  async function answer(offer: Offer, name: string, delegate: boolean): Promise<void> {
    hangUp();
    const { channel, sdp } = offer.sdp && !delegate ? await described(offer.sdp) : {};
    if (channel) listen(channel, undefined, () => setCode(undefined));
    phone().agree(offer, position(), { name, delegate, sdp }, setCode);
    setOffered(undefined);
  }

  async function link(channel: Channel, player: Player, sdp: string): Promise<void> {
    await new Promise<void>((resolve) => {
      listen(channel, player, resolve);
      setTimeout(resolve, LINKING);
      channel.accept(sdp).catch(() => resolve());
    });
  }

  async function take(bytes: Uint8Array): Promise<boolean> {
    const offer = parseOffer(bytes);
    if (offer) {
      const again = phone().consider(offer, position());
      if (offer.nonce === lastAnswered)
        refuse("code", "You have scanned that code already. Show them yours.");
      lastAnswered = again ? offer.nonce : lastAnswered;
      if (again) await answer(offer, "", false);
      else setOffered(offer);
      return false;
    }
    setTrying(trying() + 1);
    try {
      const answered = phone().scan(bytes, position());
      if (!answered) return true;
      const channel = invited.get(answered.nonce);
      await Promise.all([invite(), channel && answered.sdp && link(channel, answered.player, answered.sdp)]);
      return false;
    } finally {
      setTrying(trying() - 1);
    }
  }
  let lastAnswered: number | undefined;

  return {
    code,
    offered,
    linking: () => trying() > 0,
    position,
    offer(table) {
      session()?.disconnect();
      hangUp();
      phone().offer(table ?? position(), bytesToHex(sha256(randomBytes(48))));
    },
    invite,
    async agree(name, delegate) {
      const offer = offered();
      lastAnswered = offer?.nonce;
      session()?.disconnect();
      if (offer) await answer(offer, name, delegate);
    },
    take,
    putAway: () => setCode(undefined),
    cancel() {
      const { gathering, agreed } = phone().saved;
      if (offered()) setOffered(undefined);
      else if (gathering || agreed) {
        hangUp();
        phone().cancel();
      }
    },
  };
}
