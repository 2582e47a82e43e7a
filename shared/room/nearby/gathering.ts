// The offer and the agreements, up to the moment when play begins.

import type { Game } from "#shared/engine/game.ts";
import { sealOf } from "#shared/engine/random/dice.ts";
import { refuse } from "#shared/engine/refusal.ts";
import { seatTokenOf } from "../protocol/access/seat-link.ts";
import { isSignedBy, Signer } from "../protocol/access/signing.ts";
import { whoIs } from "../protocol/access/token.ts";
import { HOST, type Item, type Player } from "../protocol/entry.ts";
import type { Founder, Sitter } from "../protocol/rows.ts";
import type { Settings } from "../protocol/settings.ts";
import { BLANK_ROOM, type RoomState } from "../state/room-state.ts";
import { hasResigned, isOver, nameOfPlayer, seatsHeldBy } from "../state/status.ts";
import { holdingOf } from "./holdings.ts";
import type { Lending } from "./lender.ts";
import type { Offer, Share } from "./letters.ts";
import { eventsSince, newPool, pool } from "./pooling.ts";
import { Story } from "./story.ts";
import { consentStatement, hashOf, type Point, type Stretch, type Terms } from "./terms.ts";

/** A game as one phone has it. */
export interface Position {
  items: readonly Item[];
  room: RoomState;
  player: Player;
}

/** A game that is to begin phone to phone. Guests take its open seats. */
export interface NewTable {
  sitters: readonly Sitter[];
  scenario: object;
  settings: Settings;
}

/** An offer that waits for agreements. The first share is the offering phone's own. */
export interface Gathering {
  terms: Terms;
  secret: string;
  past: Item[];
  shares: Share[];
  table?: NewTable;
}

export const NOWHERE: Position = { items: [], room: BLANK_ROOM, player: 0 };

export function shareOf(
  token: string,
  terms: Terms,
  offered: Point,
  { items, room, player }: Position,
  name: string,
  delegate: boolean,
): Share {
  const [signer, story] = [new Signer(token, terms.seal), new Story(items)];
  const { point } = story;
  const holding = holdingOf(room, player);
  const agreed = { point, delegate, holding: hashOf(holding) };
  const consent = {
    player,
    key: signer.key,
    ...agreed,
    signature: signer.sign(consentStatement(terms, agreed)),
  };
  const ahead =
    room.state && point.events > offered.events ? eventsSince(story, offered, room.state, room.since) : [];
  return { consent, name, who: whoIs(seatTokenOf(token, terms.loan)), holding, ahead };
}

export interface Offering {
  game: Game;
  address: string;
  token: string;
  /** 32 random bytes, in hex. */
  secret: string;
  /** The loan that this phone holds now. */
  after?: Terms;
}

export function gather(
  { game, address, token, secret, after }: Offering,
  from: Position | NewTable,
): Gathering {
  const table = "sitters" in from ? from : undefined;
  const position = "sitters" in from ? { ...NOWHERE, player: HOST } : from;
  const { room, player, items } = position;
  if (!table && (isOver(room) || seatsHeldBy(room, player).length === 0))
    refuse("loan", "Only a player of a game under way can referee it.");
  const seal = table ? sealOf(secret) : room.seal;
  const loan = sealOf(sealOf(secret)).slice(0, 16);
  const name = table
    ? (table.sitters.find((sitter) => sitter.kind === "mine")?.name ?? "The host")
    : nameOfPlayer(room, player);
  const latest = Math.max(after?.number ?? 0, ...room.loans.map(({ number }) => number));
  const terms: Terms = {
    ...{
      game: game.id,
      rules: game.version,
      address,
      seal,
      loan,
      referee: player,
      name,
      dice: sealOf(secret),
    },
    number: table || after?.number === 0 ? 0 : latest + 1,
    key: new Signer(token, seal).key,
    ...(after && { after: after.loan }),
  };
  return {
    terms,
    secret,
    past: [...items],
    table,
    shares: [shareOf(token, terms, new Story(items).point, position, name, false)],
  };
}

/** The players who have yet to agree. */
export function missingFrom({ shares }: Gathering, room: RoomState): Player[] {
  const holders = room.places.flatMap(({ player }, seat) =>
    player && !hasResigned(room, seat) ? player : [],
  );
  return [...new Set(holders)].filter((player) => !shares.some(({ consent }) => consent.player === player));
}

/** Refuses an offer that this phone should not agree to. */
export function checkOffer(
  game: Game,
  { terms }: Offer,
  { room, player }: Position,
  holding: Terms | undefined,
): void {
  if (terms.game !== game.id || (room.seal && terms.seal !== room.seal))
    refuse("code", "That code is from another game.");
  if (terms.rules !== game.version)
    refuse("code", "The two phones have different versions of Sandtable. Update both when there is signal.");
  if (!room.seal) return;
  // Anyone who has watched the game knows its seal, and must not be handed a player's secrets.
  if (!room.signers.some((signer) => signer.player === terms.referee && signer.key === terms.key))
    refuse("code", "That code is not from one of this game's players, as far as this phone knows.");
  if (terms.referee === player)
    refuse("code", "That code is from your own player. Another person's phone must scan it.");
  const over = room.loans.some(({ id }) => id === terms.loan);
  if (
    terms.loan !== holding?.loan &&
    (over || (holding && terms.after !== holding.loan && terms.number <= holding.number))
  ) {
    refuse("code", "That is an old code. Ask for a new one.");
  }
  if (seatsHeldBy(room, player).length === 0)
    refuse("code", "Only this game's players can play it phone to phone.");
}

/** Adds one phone's agreement, or refuses it and changes nothing. It returns that phone's player. */
export function addShare(
  game: Game,
  gathering: Gathering,
  room: RoomState,
  from: string,
  share: Share,
): Player {
  const { terms, shares, table, past } = gathering;
  const earlier = shares.find(({ consent }) => consent.key === from)?.consent.player;
  const player = table ? (earlier ?? shares.length + 1) : share.consent.player;
  const consent = { ...share.consent, player };
  if (
    consent.key !== from ||
    consent.holding !== hashOf(share.holding) ||
    !isSignedBy(from, consentStatement(terms, consent), consent.signature)
  )
    refuse("code", "That code is not signed by its player.");
  const others = shares.filter((other) => other.consent.player !== player);
  if (table && others.length > table.sitters.filter(({ kind }) => kind === "open").length)
    refuse("code", "Every seat is taken.");
  if (!table) {
    const known = room.signers.some((signer) => signer.player === player && signer.key === from);
    if (!known || player === terms.referee || seatsHeldBy(room, player).length === 0)
      refuse("code", "That phone is not one of this game's players, as far as this phone knows.");
    pool(game, past, [...others, share]);
  }
  gathering.shares = [...others, { ...share, consent }];
  return player;
}

export interface Beginning {
  /** The players whose phones are linked, of whom one can help to make the dice. */
  linked: readonly Player[];
  /** The seats of those who have not agreed are played on this phone, and not by bots. */
  byHand: boolean;
  earlier: Stretch[];
  now: number;
}

export function begin(
  game: Game,
  gathering: Gathering,
  room: RoomState,
  { linked, byHand, earlier, now }: Beginning,
): Lending {
  const { terms, secret, past, shares, table } = gathering;
  const guests = shares.slice(1);
  const sitters = table?.sitters.map((sitter): Founder => {
    const guest = sitter.kind === "open" ? guests.shift() : undefined;
    return guest ? { kind: "theirs", name: guest.name, who: guest.who } : sitter;
  });
  const pooled =
    table && sitters
      ? newPool(game, { ...table, sitters, host: "", secret, local: false }, now)
      : pool(game, past, shares);
  // The rows of the lobby that this game began in are not to be judged again.
  if (table) pooled.room = { ...pooled.room, cursors: room.cursors };
  const consents = shares.map(({ consent }) => consent);
  const playing = consents
    .slice(1)
    .filter(({ delegate }) => !delegate)
    .map(({ player }) => player);
  const without = table ? [] : missingFrom(gathering, room);
  const witness = playing.every((player) => linked.includes(player)) ? (playing[0] ?? null) : null;
  return {
    terms,
    secret,
    start: {
      consents,
      witness,
      rebased: pooled.rebased,
      without,
      byHand: byHand && !game.secrets && without.length > 0,
      at: Math.round(now),
    },
    holdings: shares.map(({ holding }) => holding),
    steps: [],
    pool: pooled,
    whos: Object.fromEntries(shares.slice(1).map(({ consent, who }) => [consent.player, who])),
    earlier,
    known: {},
    closed: false,
  };
}
