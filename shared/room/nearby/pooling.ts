// Putting the whole game together on one phone, from what each phone holds of it.

import type { Fact } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { diceBox } from "#shared/engine/random/dice.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { refuse } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import { type State, viewOf } from "#shared/engine/state.ts";

import type { Seat } from "#shared/engine/types.ts";
import { type Item, itemFor, SPECTATOR } from "../protocol/entry.ts";
import { type Opening, open } from "../referee/opening.ts";
import { BLANK_TALLY, Transaction } from "../referee/transaction.ts";
import { enter } from "../state/fold.ts";
import { BLANK_ROOM, type RoomState } from "../state/room-state.ts";
import { isOver, seatsHeldBy } from "../state/status.ts";
import { withHoldings } from "./holdings.ts";
import type { Share } from "./letters.ts";
import { Story } from "./story.ts";
import type { Point } from "./terms.ts";

export const foldItems = (game: Game, items: readonly Item[]): RoomState =>
  items.reduce((room, item) => enter(game, room, item), BLANK_ROOM);

export const publicPart = (items: readonly Item[]): Item[] =>
  items.flatMap((item) => itemFor(item, SPECTATOR) ?? []);

/** What a phone at some point lacks of a story: the events since, and where play stands. */
export function eventsSince(story: Story, point: Point, { flow }: State, at: number): Item[] {
  const facts: Fact[] = [
    ...story.events.slice(point.events),
    { type: "$steps", keep: 0, push: [...flow.steps] },
  ];
  return [{ at, facts }];
}

/** The whole game, and its public past. */
export interface Pool {
  room: RoomState;
  past: Item[];
  /** Seats that may have given orders in what their phones missed. */
  rebased: Seat[];
}

/** The public past with what the furthest phone adds. It refuses a phone whose past is another. */
function caughtUp(
  game: Game,
  own: readonly Item[],
  shares: readonly Share[],
): { past: Item[]; story: Story; room: RoomState } {
  const furthest = shares.reduce((a, b) => (b.consent.point.events > a.consent.point.events ? b : a));
  const past = [...publicPart(own), ...publicPart(furthest.ahead.map(({ at, facts }) => ({ at, facts })))];
  const [story, room] = [new Story(past), foldItems(game, past)];
  const whole = story.point.events === furthest.consent.point.events && room.broken === null;
  if (!whole || !shares.every(({ consent }) => story.has(consent.point))) {
    refuse("code", "Those two phones have different pasts of this game. Both need signal to sort that out.");
  }
  return { past, story, room };
}

/** Whether a seat can have had a decision in the last so many events. */
function mayHaveActed(events: readonly Fact[], from: number, seat: Seat): boolean {
  const begun = events.slice(0, from).findLastIndex(({ type }) => type === "$go" || type === "$handover");
  const inGo = events[begun]?.type === "$go";
  const since = events.slice(inGo ? begun : from);
  return (
    !inGo ||
    since.some(
      (fact) => (fact.type === "$go" || fact.type === "$reacted") && "seat" in fact && fact.seat === seat,
    )
  );
}

/** Whether a seat holds none, where the table says that it should. */
function lacksSecrets({ secrets }: Game, state: State, seat: Seat): boolean {
  const guessed = secrets?.imagine(viewOf(state, (seat + 1) % state.seats), new Rng("any")).own[seat];
  return secrets !== undefined && same(state.own[seat], secrets.own) && !same(guessed, secrets.own);
}

export function pool(game: Game, own: readonly Item[], shares: readonly Share[]): Pool {
  const { past, story, room } = caughtUp(game, own, shares);
  if (isOver(room)) refuse("code", "That phone has seen this game end. Yours will too, when it has signal.");
  const consents = shares.map(({ consent }) => consent);
  const rebased = consents.flatMap(({ player, point: { events } }) =>
    seatsHeldBy(room, player).filter(
      (seat) => events < story.point.events && mayHaveActed(story.events, events, seat),
    ),
  );
  const whole = withHoldings(
    game,
    room,
    consents,
    shares.map(({ holding }) => holding),
  );
  const bare = rebased.find((seat) => whole.state && lacksSecrets(game, whole.state, seat));
  if (bare !== undefined)
    refuse(
      "code",
      `${room.places[bare]?.name}'s phone lost the signal before it was sent any of its secrets.`,
    );
  return { room: whole, past, rebased };
}

/** A game that begins phone to phone, before anything has been rolled. */
export function newPool(game: Game, opening: Opening, now: number): Pool {
  const tx = new Transaction(game, BLANK_ROOM, BLANK_TALLY, now, new Set(), diceBox);
  open(tx, { ...opening, start: true });
  return { room: tx.room, past: publicPart(tx.entries), rebased: [] };
}
