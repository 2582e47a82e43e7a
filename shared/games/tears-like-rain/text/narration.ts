import type { Line, Scene } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";
import { capitalised, checksUnder, counted, listed } from "#shared/engine/words.ts";
import { endOf, type Path, pathLength } from "#shared/space/path.ts";
import { formatInches } from "#shared/space/point.ts";
import { toSafety } from "../rules/edges.ts";
import { SPECIALS } from "../rules/orders.ts";
import { SPECIAL } from "../rules/specials/specials.ts";
import { PIECES } from "../rules/terrain.ts";
import type { Event, Tears } from "../types.ts";
import { groupName, nameOf, placeOf } from "./names.ts";

const line = (rule: string, text: string): Line => ({ text: capitalised(text), rule });
/** A player's name keeps its own capitals. */
const byPlayer = (rule: string, text: string): Line => ({ text, rule });

export function narrate(event: Event, { open, names, scenario }: Scene<Tears>): Line | null {
  const villager = (id: number): string => nameOf(at(open.villagers, id));
  const soldier = (id: number): string => nameOf(at(open.soldiers, id));
  const player = (seat: Seat): string => names[seat] ?? `Player ${seat + 1}`;
  const far = (path: Path): string => formatInches(pathLength(path));
  const scores = (seat: Seat, points: number): string => `${player(seat)} scores ${points}.`;

  switch (event.type) {
    case "terrain-laid": {
      const [piece, another] = event.pieces;
      return line(
        "set-up",
        piece && !another
          ? `Terrain is put out: ${PIECES[piece.kind].name.toLowerCase()}.`
          : "The ground is laid out.",
      );
    }
    case "placed": {
      const name = event.side === "villagers" ? villager(event.id) : soldier(event.id);
      return scenario.byHand ? line("set-up", `${name} starts ${placeOf(open, event.at)}.`) : null;
    }
    case "initiative":
      return line("set-up", `The order of play is ${listed(event.order.map(player))}.`);
    case "kinds-known":
      return line(
        "set-up",
        `${listed(event.kinds.map((kind, group) => `group ${groupName(group)} are ${kind}s`))}.`,
      );
    case "edges-known":
      return line(
        "set-up",
        `Soldiers come from the ${listed(event.entries)}. The escape edge is the ${event.exit} one.`,
      );
    case "turn-began":
      return line("events", `Turn ${event.turn} begins. Everyone may attempt one event.`);
    case "go-ended":
    case "lapsed":
      return null;
    case "counted":
      return event.side === "soldiers"
        ? line("soldiers-move", `The roll calls for ${counted(event.count, "soldier")}.`)
        : line("villagers-move", `Up to ${counted(event.count, "villager")} can move.`);
    case "soldier-moved":
      return line(
        "soldiers-move",
        `${soldier(event.soldier)} ${event.path.length > 1 ? `advances ${far(event.path)}` : "can get no closer"}.`,
      );
    case "soldier-shot":
      return line(
        "soldiers-shoot",
        `${soldier(event.soldier)} ${event.hit ? "hits" : "misses"} ${villager(event.villager)}.`,
      );
    case "save-chosen":
      return byPlayer(
        "saves",
        `${player(event.seat)} takes the ${event.wound ? "wound" : "normal"} save for ${villager(event.villager)}.`,
      );
    case "villager-unhurt":
      return line("saves", `${villager(event.villager)} is unhurt.`);
    case "villager-wounded":
      return line("wounds", `${villager(event.villager)} is wounded, and cannot move without help.`);
    case "villager-killed":
      return at(open.villagers, event.villager).status === "wounded"
        ? line("wounds", `${villager(event.villager)}, already wounded, dies.`)
        : line("saves", `${villager(event.villager)} dies.`);
    case "villager-moved": {
      const end = endOf(event.path);
      if (event.path.length === 1) return line("villagers-move", `${villager(event.villager)} stays still.`);
      const where = toSafety(open, end) > 0 ? `and stops ${placeOf(open, end)}` : "to the edge";
      return line("villagers-move", `${villager(event.villager)} moves ${far(event.path)} ${where}.`);
    }
    case "linked":
      return line("carrying", `${villager(event.helper)} takes up ${villager(event.wounded)}.`);
    case "dropped":
      return line("carrying", `${villager(event.helper)} leaves ${villager(event.wounded)} behind.`);
    case "escaped": {
      const verb = event.villagers.length > 1 ? "escape" : "escapes";
      return line(
        "escape",
        `${listed(event.villagers.map(villager))} ${verb}. ${scores(event.seat, event.points)}`,
      );
    }
    case "villager-shot":
      return line(
        "villagers-attack",
        `${villager(event.villager)} ${event.hit ? "hits" : "misses"} ${soldier(event.soldier)}.`,
      );
    case "soldier-unhurt":
      return line("villagers-attack", `${soldier(event.soldier)} is unhurt.`);
    case "soldier-killed":
      return line("villagers-attack", `${soldier(event.soldier)} dies. ${scores(event.seat, event.points)}`);
    case "rolled-off":
      return byPlayer(
        "timing",
        `${player(event.winner)} wins the roll-off against ${listed(event.losers.map(player))}.`,
      );
    case "withdrew":
      return byPlayer("timing", `${player(event.seat)} withdraws, and keeps the attempt.`);
    case "attempted":
      return byPlayer(
        event.special,
        `${player(event.seat)} attempts an event: ${SPECIAL[event.special].name}`,
      );
    case "attempt-failed":
      return line("events", "The attempt fails.");
    case "strengthened":
      return line("strength", `${villager(event.villager)} finds the strength to help two.`);
    case "braves-rose":
      return line("braves", `Up to ${counted(event.count, "brave")} may turn on the soldiers.`);
    case "civilians-ran":
      return line("run", `Every civilian may run ${event.inches}″.`);
    case "ghost-rode":
      return line("ghost", "The Ghost drives the soldiers on: two dice of them will move.");
    case "flank-began":
      return line("flank", `The escape route is cut by ${counted(event.count, "soldier")}.`);
    case "guided":
      return line(
        "guides",
        `For bringing ${villager(event.villager)} furthest: ${scores(event.seat, event.points)}`,
      );
    case "reinforced":
      return line("reinforcements", `Another comes in place of ${soldier(event.soldier)}.`);
    case "flanked":
      return line("flank", `${soldier(event.soldier)} appears at the escape edge.`);
    case "rain-fell":
      return line("rain", "The sky breaks. Villagers may now leave by any edge.");
  }
}

export const CHECKS: Readonly<Record<string, Line>> = {
  ...checksUnder({
    "set-up": {
      layout: "The lie of the land",
      initiative: "Initiative",
      "civilian-group": "Which group are civilians",
      "warrior-group": "Which group are warriors",
      "long-edge": "The soldiers' long edge",
      "short-edge": "The soldiers' short edge",
    },
    "soldiers-move": { "soldier-count": "How many soldiers move", "soldier-move": "A soldier's move" },
    "soldiers-shoot": { "soldier-hit": "A soldier's shot" },
    saves: {
      "save-open": "Save in the open",
      "save-cover": "Save in cover",
      "wound-save-open": "Wound save in the open",
      "wound-save-cover": "Wound save in cover",
    },
    "villagers-move": { "villager-count": "How many villagers move", "villager-move": "A villager's move" },
    "villagers-attack": {
      "warrior-hit": "A warrior's attack",
      "brave-hit": "A brave's attack",
      "soldier-save": "A soldier's save",
    },
    timing: { "roll-off": "Roll-off" },
    braves: { "brave-count": "How many braves attack" },
    run: { "run-distance": "How far the civilians run" },
    flank: { "flank-count": "How many soldiers flank" },
  }),
  ...Object.fromEntries(
    SPECIALS.map((special) => [`event-${special}`, line(special, SPECIAL[special].name)]),
  ),
};
