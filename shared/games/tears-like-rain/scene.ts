import { at } from "#shared/engine/lists.ts";
import { memo } from "#shared/engine/memo.ts";
import { capitalised, commaSeparated } from "#shared/engine/words.ts";
import type { Badge, Feature, Look, Tone } from "#shared/skirmish/looks.ts";
import { labelAbove, type Mark } from "#shared/skirmish/marks.ts";
import {
  covering,
  feature,
  featuresOf,
  type Scene,
  type Seen,
  type Sight,
  type Token,
  wholeOf,
} from "#shared/skirmish/scene.ts";
import type { Piece } from "#shared/space/piece.ts";
import { type Point, type Size, within } from "#shared/space/point.ts";
import { openEdges } from "./rules/edges.ts";
import { isPresent } from "./rules/figures.ts";
import { describe, groupName } from "./text/names.ts";
import type { Event, Figure, Kind, Open, Tears, Villager, Weapon } from "./types.ts";

export const LOOKS: Readonly<Record<Kind | Weapon, Look>> = {
  civilian: { colour: "fig-civilian", glyph: "elder", pale: true },
  warrior: { colour: "fig-warrior", glyph: "spear", pale: true },
  brave: { colour: "fig-brave", glyph: "bowman", rim: "pointed" },
  rifle: { colour: "fig-soldier", glyph: "rifle", rim: "hex" },
  pistol: { colour: "fig-soldier", glyph: "revolver", rim: "hex" },
};

export function lookOf(figure: Figure): Look {
  if ("weapon" in figure) return LOOKS[figure.weapon];
  if (!figure.kind) return { colour: "fig-animal", glyph: "person" };
  return figure.status === "wounded" ? { ...LOOKS[figure.kind], glyph: "wounded" } : LOOKS[figure.kind];
}

/** A figure's token. */
export const idOf = (figure: Figure): string => `${"weapon" in figure ? "s" : "v"}${figure.id}`;

export const figureOf = ({ villagers, soldiers }: Open, token: string | undefined): Figure | undefined =>
  [...villagers, ...soldiers].find((figure) => idOf(figure) === token);

export const villagerOf = ({ villagers }: Open, token: string | undefined): Villager | undefined =>
  villagers.find((villager) => idOf(villager) === token);

/** The trail and the fire are only paint. */
export function terrain(size: Size, pieces: readonly Piece[]): Feature[] {
  const trail = [0.56, 0.47, 0.53, 0.45, 0.5].map((x, nth) => ({
    x: x * size.w,
    y: (nth / 4) * (size.h + 400) - 200,
  }));
  const fire = feature("campfire", wholeOf(size), 120);
  const hasHearth =
    pieces.some(({ kind }) => kind === "tipi") &&
    !pieces.some((piece) => within(piece, fire, Math.max(piece.w, piece.h) / 2 + 70));
  return [
    covering("ground", size, { roads: [trail], roadWidth: 150 }),
    ...(hasHearth ? [fire] : []),
    ...piecesArt(pieces),
  ];
}

export const piecesArt = (pieces: readonly Piece[]): Feature[] =>
  featuresOf(pieces, { hill: "hill", rocks: "rocks", trees: "wood", tipi: "tipi" });

/** Those who have been hit and are yet to save. They lie on their sides, as on a real table. */
function struck(recent: readonly Seen<Tears>[]): Set<string> {
  const lying = new Set<string>();
  for (const { fact } of recent) {
    if (fact.type === "go-ended") lying.clear();
    if (fact.type === "soldier-shot" && fact.hit) lying.add(`v${fact.villager}`);
    if (fact.type === "villager-shot" && fact.hit) lying.add(`s${fact.soldier}`);
    if (fact.type === "villager-unhurt" || fact.type === "villager-wounded")
      lying.delete(`v${fact.villager}`);
    if (fact.type === "soldier-unhurt") lying.delete(`s${fact.soldier}`);
  }
  return lying;
}

/** Saying where a figure stands measures every piece, and most figures are as they were in the last scene. */
const describer = memo((terrain: Open["terrain"]) => memo((figure: Figure) => describe({ terrain }, figure)));

function tokenOf({ open, playing, names }: Sight<Tears>, figure: Figure, lying: ReadonlySet<string>): Token {
  const id = idOf(figure);
  const fact = playing?.fact;
  const label = capitalised(describer(open.terrain)(figure));
  const shared = {
    id,
    label,
    at: figure.at,
    look: lookOf(figure),
    path: fact && "path" in fact ? fact.path : undefined,
    mounted: figure.mounted,
    lying: figure.status === "standing" && lying.has(id),
  };
  if ("weapon" in figure) return shared;
  const { status, carrying, strong, kind, group, led } = figure;
  const furthest = Math.max(...led);
  const states = [
    status === "wounded" && "wounded",
    carrying.length > 0 && "helping the wounded",
    strong && "with Desperate Strength",
    furthest > 0 && `brought furthest by ${names[led.indexOf(furthest)]}`,
  ];
  const badges: Badge[] = strong ? [{ text: "2", colour: "teal" }] : [];
  return {
    ...shared,
    label: commaSeparated(label, ...states),
    wounds: status === "wounded" ? 1 : 0,
    badges: kind ? badges : [{ text: groupName(group) }],
    halo: "slim",
  };
}

const UPSHOTS: Readonly<Partial<Record<Event["type"], readonly [string, Tone]>>> = {
  "villager-unhurt": ["Unhurt", "act"],
  "villager-wounded": ["Wounded", "threat"],
  "villager-killed": ["Dies", "plain"],
  "soldier-unhurt": ["Unhurt", "plain"],
  "soldier-killed": ["Dies", "plain"],
  strengthened: ["Can help two", "act"],
};

/** The event being played out, drawn where it happens. */
function marksOf({ fact, before: { open } }: Seen<Tears>): Mark[] {
  const villager = (id: number): Point => at(open.villagers, id).at;
  const soldier = (id: number): Point => at(open.soldiers, id).at;
  switch (fact.type) {
    case "soldier-moved":
      return [{ type: "route", path: fact.path, tone: "threat" }];
    case "villager-moved":
      return [{ type: "route", path: fact.path }];
    case "soldier-shot":
      return [{ type: "shot", from: soldier(fact.soldier), to: villager(fact.villager), hit: fact.hit }];
    case "villager-shot":
      return [{ type: "shot", from: villager(fact.villager), to: soldier(fact.soldier), hit: fact.hit }];
    case "escaped":
      return [labelAbove(villager(at(fact.villagers, 0)), "Safe", "act")];
    case "linked":
      return [labelAbove(villager(fact.helper), "Helping wounded, −1″")];
    case "dropped":
      return [labelAbove(villager(fact.wounded), "Left behind")];
    default: {
      const upshot = UPSHOTS[fact.type as Event["type"]];
      if (upshot && "soldier" in fact) return [labelAbove(soldier(fact.soldier), ...upshot)];
      return upshot && "villager" in fact ? [labelAbove(villager(fact.villager), ...upshot)] : [];
    }
  }
}

export function scene(sight: Sight<Tears>): Scene {
  const { open, playing } = sight;
  const { table, villagers } = open;
  const lying = struck(sight.recent);
  return {
    size: table,
    terrain: [...terrain(table, open.terrain), ...(open.rain ? [covering("rain", table)] : [])],
    tokens: [...open.soldiers, ...villagers].filter(isPresent).map((figure) => tokenOf(sight, figure, lying)),
    marks: [
      ...openEdges(open).map((edge): Mark => ({ type: "edge", edge, label: "Escape edge" })),
      ...villagers.flatMap(({ at: from, status, carrying }): Mark[] =>
        status === "dead"
          ? [{ type: "sign", at: from, sign: "fallen" }]
          : carrying.map((id) => ({ type: "bond", from, to: at(villagers, id).at })),
      ),
      ...(playing ? marksOf(playing) : []),
    ],
    // The way out is always at the foot of the screen, by the thumb.
    turn: open.exit === "north" ? 180 : 0,
    autoTurn: "anticlockwise",
    zoomCrowds: true,
  };
}
