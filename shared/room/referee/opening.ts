import type { Fact } from "#shared/engine/facts.ts";
import { sealOf } from "#shared/engine/random/dice.ts";
import { refuse } from "#shared/engine/refusal.ts";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { foldHistory, hitchIn } from "../files/history.ts";
import { splitAbout } from "../protocol/about.ts";
import type { Origin } from "../protocol/api.ts";
import {
  ENTRY_FORMAT,
  HOST,
  NOBODY,
  type Note,
  type Place,
  type Player,
  SPECTATOR,
} from "../protocol/entry.ts";
import type { Founder } from "../protocol/rows.ts";
import { parseProgress } from "../protocol/seat-progress.ts";
import type { Settings } from "../protocol/settings.ts";
import { agreedDice } from "../state/people.ts";
import { progressNotes } from "./play/plans.ts";
import { placeFor } from "./seating.ts";
import type { Ruling, Transaction } from "./transaction.ts";

/** What a new game starts with. */
export interface Opening {
  /** The hash of the host's token. */
  host: string;
  /** 32 random bytes, in hex. */
  secret: string;
  local: boolean;
  sitters: readonly Founder[];
  scenario: object;
  settings: Settings;
  /** Skips the lobby. */
  start?: boolean;
  /** The facts of another game, entry by entry, to carry on from. Open seats then stay open. */
  history?: readonly Fact[][];
  /** The history may run to the end of its game. */
  finished?: boolean;
  origin?: Origin;
}

function startNote(tx: Transaction, draft: object, settings: Settings): Note & { type: "started" } {
  const { game, room } = tx;
  const { scenario, about } = splitAbout(draft);
  const checked = checkScenario(game, scenario, room.places.length);
  if (!checked.ok)
    refuse(
      "scenario",
      checked.problems
        .slice(0, 3)
        .map(({ text }) => text)
        .join(" "),
    );
  const listening = game.reactions?.listenByDefault ?? false;
  // The host agrees to dice on trust by choosing them.
  const trusting = settings.dice === "phone" ? [...new Set([HOST, ...room.trusting])] : [];
  const dice = room.local ? settings.dice : agreedDice({ ...room, trusting });
  return {
    type: "started",
    scenario: checked.scenario,
    settings: { ...settings, dice },
    ...(Object.keys(about).length > 0 && { about }),
    listening,
    trusting,
  };
}

/** Leaves the lobby, with a checked copy of the draft. Bots take the seats that are still open. */
export function start(tx: Transaction, draft: object, settings: Settings): Ruling {
  const { game, room } = tx;
  if (room.state) refuse("seats", "The game has already started.");
  const places = [...room.places];
  places.forEach(({ player, bot }, seat) => {
    if (!player && !bot) places[seat] = placeFor(game, { kind: "bot", bot: "advise" }, HOST, places);
  });
  return { notes: [{ type: "seating", places }, startNote(tx, draft, settings)] };
}

function inherit(
  tx: Transaction,
  { scenario, settings, origin, finished }: Opening,
  history: readonly Fact[][],
): void {
  const { game, room } = tx;
  const started = startNote(tx, scenario, settings);
  const folded = foldHistory(game, started.scenario, room.places.length, history);
  if (!folded.ok) refuse("file", `That game cannot be played on: ${folded.why}.`);
  const { flow } = folded.value;
  if (flow.result && !origin && !finished)
    refuse("file", "That game is over. Pick an earlier moment to play on from.");
  const hitch = !flow.result && hitchIn(game, folded.value);
  if (hitch) refuse("file", `That game cannot be played on: ${hitch}.`);

  // It must end on a public fact, for every reader to tell from their count where it ends.
  const closed = history.flat().at(-1)?.secretTo === undefined;
  const entries: readonly Fact[][] = closed
    ? history
    : [...history, [{ type: "$steps", keep: flow.steps.length, push: [] }]];
  const inherited = entries.flat().filter(({ secretTo }) => secretTo === undefined).length;
  const policies = flow.policies.map((policy, seat) => tx.toSeat(seat, { type: "policy", seat, policy }));
  tx.add({ notes: [{ ...started, inherited }, ...(game.policy ? policies : [])] });
  for (const facts of entries) if (facts.length > 0) tx.add({ facts });
}

/** What a game that was played phone to phone brings besides its events, so that no row is judged twice. */
function broughtNotes(
  tx: Transaction,
  sitters: readonly Founder[],
  { loan, from, why = "", chat }: Origin,
): Note[] {
  const { places } = tx.room;
  const seats = sitters.flatMap(({ progress, judged = [], aside = [] }, seat): Note[] => [
    ...(progress === undefined ? [] : progressNotes(tx, seat, parseProgress(tx.game, seat, progress))),
    ...judged.map(([outbox, rows]) => tx.toSeat(seat, { type: "verdict", outbox, row: rows - 1 })),
    // These move no list's cursor.
    ...aside.map((one) => tx.toSeat(seat, { type: "verdict", outbox: 0, row: -1, aside: one })),
  ]);
  const playerCalled = (name: string): Player =>
    places.find((place) => place.name === name)?.player ?? SPECTATOR;
  return [
    { type: "loan", id: loan, number: 0, referee: HOST, fate: "adopted" },
    ...(from === undefined ? [] : [{ type: "origin", from, why } as const]),
    ...seats,
    ...chat.map((line): Note => ({ type: "chat", player: playerCalled(line.name), ...line })),
  ];
}

/** Makes a game's first entries. */
export function open(tx: Transaction, opening: Opening): void {
  const { game } = tx;
  const { host, secret, local, sitters, history } = opening;
  const { min, max } = game.seats;
  if (sitters.length < min || sitters.length > max) {
    refuse(
      "seats",
      `${game.name} takes ${min === max ? min : `${min} to ${max}`} players, not ${sitters.length}.`,
    );
  }
  const places: Place[] = [];
  const players = [
    ...new Set([host, ...sitters.flatMap((sitter) => (sitter.kind === "theirs" ? sitter.who : []))]),
  ];
  for (const sitter of sitters) {
    const taken = places.filter(({ player, bot }) => player || bot);
    if (sitter.kind !== "theirs") places.push(placeFor(game, sitter, HOST, taken));
    else
      places.push(
        placeFor(game, { kind: "mine", name: sitter.name }, players.indexOf(sitter.who) + 1, taken),
      );
  }
  tx.add({
    notes: [
      { type: "opened", format: ENTRY_FORMAT, game: game.id, seal: sealOf(secret), local },
      { type: "secret", secret, to: NOBODY },
      ...players.map((who): Note => ({ type: "player", who, to: NOBODY })),
      { type: "seating", places },
    ],
  });
  if (history) inherit(tx, opening, history);
  else if (opening.start) tx.add(start(tx, opening.scenario, opening.settings));
  if (history && opening.origin) tx.add({ notes: broughtNotes(tx, sitters, opening.origin) });
}
