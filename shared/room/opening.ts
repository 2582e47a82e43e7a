import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { sealOf } from "#shared/engine/dice.ts";
import type { Fact } from "#shared/engine/facts.ts";
import { refuse } from "#shared/engine/refusal.ts";
import { checkScenario } from "#shared/engine/scenario.ts";
import { ENTRY_FORMAT, HOST, NOBODY, type Note, type Place } from "./entry.ts";
import { LIMITS } from "./limits.ts";
import type { Sitter } from "./rows.ts";
import { placeFor } from "./seating.ts";
import type { Settings } from "./settings.ts";
import type { Ruling, Sitting } from "./sitting.ts";

/** All that the room ever stores of a player's token. */
export const whoIs = (token: string): string => bytesToHex(sha256(utf8ToBytes(token)));

/** What a new game starts with. */
export interface Opening {
  /** The hash of the host's token. */
  host: string;
  /** 32 random bytes, in hex. */
  secret: string;
  local: boolean;
  sitters: readonly Sitter[];
  scenario: object;
  settings: Settings;
  /** Skips the lobby. */
  start?: boolean;
  /** The facts of another game, entry by entry, to carry on from. Open seats then stay open. */
  history?: readonly Fact[][];
}

function startNote(sitting: Sitting, draft: unknown, settings: Settings): Note & { type: "started" } {
  const { game, books } = sitting;
  const checked = checkScenario(game, draft, books.places.length);
  if (!checked.ok)
    refuse(
      "scenario",
      checked.problems
        .slice(0, 3)
        .map(({ text }) => text)
        .join(" "),
    );
  const listening = game.reactions?.listenByDefault ?? false;
  return { type: "started", scenario: checked.scenario, settings, listening };
}

/** Leaves the lobby, with a checked copy of the draft. Bots take the seats that are still open. */
export function start(sitting: Sitting, draft: unknown, settings: Settings): Ruling {
  const { game, books } = sitting;
  if (books.state) refuse("seats", "The game has already started.");
  const places = [...books.places];
  places.forEach(({ player, bot }, seat) => {
    if (!player && !bot) places[seat] = placeFor(game, { kind: "bot", bot: "advise" }, HOST, places);
  });
  return { notes: [{ type: "seating", places }, startNote(sitting, draft, settings)] };
}

function inherit(sitting: Sitting, { scenario, settings }: Opening, history: readonly Fact[][]): void {
  if (history.length > LIMITS.entries / 2) refuse("file", "That game is too long to carry on.");
  const inherited = history.reduce((count, facts) => count + facts.length, 0);
  sitting.add({ notes: [{ ...startNote(sitting, scenario, settings), inherited }] });
  for (const facts of history) sitting.add({ facts });
  const { broken, state } = sitting.books;
  if (broken !== null) refuse("file", `That game's events do not fit its rules (${broken}).`);
  if (state?.flow.result) refuse("file", "That game is over. Pick an earlier moment to play on from.");
}

/** Makes a game's first entries. */
export function open(sitting: Sitting, opening: Opening): void {
  const { game } = sitting;
  const { host, secret, local, sitters, history } = opening;
  const { min, max } = game.seats;
  if (sitters.length < min || sitters.length > max) {
    refuse(
      "seats",
      `${game.name} takes ${min === max ? min : `${min} to ${max}`} players, not ${sitters.length}.`,
    );
  }
  const places: Place[] = [];
  for (const sitter of sitters) places.push(placeFor(game, sitter, HOST, places));
  sitting.add({
    notes: [
      { type: "opened", format: ENTRY_FORMAT, game: game.id, seal: sealOf(secret), local },
      { type: "secret", secret, to: NOBODY },
      { type: "player", who: host, to: NOBODY },
      { type: "seating", places },
    ],
  });
  if (history) inherit(sitting, opening, history);
  else if (opening.start) sitting.add(start(sitting, opening.scenario, opening.settings));
}
