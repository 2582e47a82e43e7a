import type { Line, Scene } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";
import { checksUnder, counted, listed } from "#shared/engine/words.ts";
import { narration, playerName, sentence } from "#shared/skirmish/narration.ts";
import { endOf, type Path, pathLength } from "#shared/space/path.ts";
import { formatInches } from "#shared/space/point.ts";
import { toSafety } from "../rules/edges.ts";
import { SPECIALS } from "../rules/orders.ts";
import { SPECIAL } from "../rules/specials/specials.ts";
import { PIECES } from "../rules/terrain.ts";
import type { Event, Figure, Tears } from "../types.ts";
import { groupName, nameOf, placeOf } from "./names.ts";

interface Cast extends Scene<Tears> {
  villager(id: number): string;
  soldier(id: number): string;
  player(seat: Seat): string;
}

/** A player's name keeps its own capitals. */
const byPlayer = (text: string, rule: string): Line => ({ text, rule });
const far = (path: Path): string => formatInches(pathLength(path));
const hits = ({ hit }: { hit: boolean }): string => (hit ? "hits" : "misses");

const lineOf = narration<Event, Cast>({
  "terrain-laid": ({ pieces: [piece, another] }) =>
    piece && !another
      ? sentence(`terrain is put out: ${PIECES[piece.kind].name.toLowerCase()}`, "set-up")
      : sentence("the ground is laid out", "set-up"),
  placed({ side, id, at: spot }, { open, scenario }) {
    const figure = at<Figure>(open[side], id);
    return scenario.byHand ? sentence(`${nameOf(figure)} starts ${placeOf(open, spot)}`, "set-up") : null;
  },
  initiative: ({ order }, { player }) =>
    sentence(`the order of play is ${listed(order.map(player))}`, "set-up"),
  "kinds-known": ({ kinds }) =>
    sentence(listed(kinds.map((kind, group) => `group ${groupName(group)} are ${kind}s`)), "set-up"),
  "edges-known": ({ entries, exit }) =>
    sentence(`soldiers come from the ${listed(entries)}. The escape edge is the ${exit} one`, "set-up"),
  "turn-began": ({ turn }) => sentence(`turn ${turn} begins. Everyone may attempt one event`, "events"),
  "go-ended": null,
  counted: ({ side, count }) =>
    side === "soldiers"
      ? sentence(`the roll calls for ${counted(count, "soldier")}`, "soldiers-move")
      : sentence(`up to ${counted(count, "villager")} can move`, "villagers-move"),

  "soldier-moved"(event, { soldier }) {
    const moves = event.path.length > 1 ? `advances ${far(event.path)}` : "can get no closer";
    return sentence(`${soldier(event.soldier)} ${moves}`, "soldiers-move");
  },
  "soldier-shot": (event, { soldier, villager }) =>
    sentence(`${soldier(event.soldier)} ${hits(event)} ${villager(event.villager)}`, "soldiers-shoot"),
  "save-chosen": ({ seat, wound, villager: id }, { player, villager }) =>
    byPlayer(`${player(seat)} takes the ${wound ? "wound" : "normal"} save for ${villager(id)}.`, "saves"),
  "villager-unhurt": (event, { villager }) => sentence(`${villager(event.villager)} is unhurt`, "saves"),
  "villager-wounded": (event, { villager }) =>
    sentence(`${villager(event.villager)} is wounded, and cannot move without help`, "wounds"),
  "villager-killed": (event, { open, villager }) =>
    at(open.villagers, event.villager).status === "wounded"
      ? sentence(`${villager(event.villager)}, already wounded, dies`, "wounds")
      : sentence(`${villager(event.villager)} dies`, "saves"),
  reinforced: (event, { soldier }) =>
    sentence(`another comes in place of ${soldier(event.soldier)}`, "reinforcements"),

  "villager-moved"({ villager: id, path }, { open, villager }) {
    if (path.length === 1) return sentence(`${villager(id)} stays still`, "villagers-move");
    const where = toSafety(open, endOf(path)) > 0 ? `and stops ${placeOf(open, endOf(path))}` : "to the edge";
    return sentence(`${villager(id)} moves ${far(path)} ${where}`, "villagers-move");
  },
  linked: ({ helper, wounded }, { villager }) =>
    sentence(`${villager(helper)} takes up ${villager(wounded)}`, "carrying"),
  dropped: ({ helper, wounded }, { villager }) =>
    sentence(`${villager(helper)} leaves ${villager(wounded)} behind`, "carrying"),
  escaped({ villagers, seat, points }, { player, villager }) {
    const verb = villagers.length > 1 ? "escape" : "escapes";
    return sentence(`${listed(villagers.map(villager))} ${verb}. ${player(seat)} scores ${points}`, "escape");
  },
  guided: ({ villager: id, seat, points }, { player, villager }) =>
    sentence(`for bringing ${villager(id)} furthest: ${player(seat)} scores ${points}`, "guides"),
  "villager-shot": (event, { soldier, villager }) =>
    sentence(`${villager(event.villager)} ${hits(event)} ${soldier(event.soldier)}`, "villagers-attack"),
  "soldier-unhurt": (event, { soldier }) =>
    sentence(`${soldier(event.soldier)} is unhurt`, "villagers-attack"),
  "soldier-killed": ({ soldier: id, seat, points }, { player, soldier }) =>
    sentence(`${soldier(id)} dies. ${player(seat)} scores ${points}`, "villagers-attack"),

  "rolled-off": ({ winner, losers }, { player }) =>
    byPlayer(`${player(winner)} wins the roll-off against ${listed(losers.map(player))}.`, "timing"),
  withdrew: ({ seat }, { player }) => byPlayer(`${player(seat)} withdraws, and keeps the attempt.`, "timing"),
  attempted: ({ seat, special }, { player }) =>
    byPlayer(`${player(seat)} attempts an event: ${SPECIAL[special].name}`, special),
  "attempt-failed": () => sentence("the attempt fails", "events"),
  lapsed: null,
  strengthened: (event, { villager }) =>
    sentence(`${villager(event.villager)} finds the strength to help two`, "strength"),
  "braves-rose": ({ count }) =>
    sentence(`up to ${counted(count, "brave")} may turn on the soldiers`, "braves"),
  "civilians-ran": ({ inches }) => sentence(`every civilian may run ${inches}″`, "run"),
  "ghost-rode": () => sentence("the Ghost drives the soldiers on: two dice of them will move", "ghost"),
  "flank-began": ({ count }) => sentence(`the escape route is cut by ${counted(count, "soldier")}`, "flank"),
  flanked: (event, { soldier }) => sentence(`${soldier(event.soldier)} appears at the escape edge`, "flank"),
  "rain-fell": () => sentence("the sky breaks. Villagers may now leave by any edge", "rain"),
});

export const narrate = (event: Event, scene: Scene<Tears>): Line | null =>
  lineOf(event, {
    ...scene,
    villager: (id) => nameOf(at(scene.open.villagers, id)),
    soldier: (id) => nameOf(at(scene.open.soldiers, id)),
    player: (seat) => playerName(scene.names, seat),
  });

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
  ...Object.fromEntries(SPECIALS.map((rule) => [`event-${rule}`, { text: SPECIAL[rule].name, rule }])),
};
