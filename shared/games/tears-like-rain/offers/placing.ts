// Putting things on the table: terrain and figures at set-up, and soldiers on the flank.
import { at, oneOfEach } from "#shared/engine/lists.ts";
import { capitalised, counted } from "#shared/engine/words.ts";
import { CLEAR, giving, selecting } from "#shared/skirmish/offers.ts";
import { closeUpOf } from "#shared/skirmish/scene.ts";
import { shapeOf } from "#shared/space/piece.ts";
import { nearest, type Point, within } from "#shared/space/point.ts";
import { toPlace } from "../rules/set-up.ts";
import { nextFlankers } from "../rules/soldiers/flank.ts";
import { GROUNDS, type Ground, PIECES } from "../rules/terrain.ts";
import { type Box, deploymentZone, flankZone, type Zone } from "../rules/zones.ts";
import { idOf } from "../scene.ts";
import { groupName } from "../text/names.ts";
import type { Figure } from "../types.ts";
import type { Offering, Picked } from "./selection.ts";

const USES = { hill: "hides", trees: "cover", rocks: "cover", tipi: "scenery" };

export const layOffers: Offering<"lay-terrain"> = (_asked, { order, ground = "trees" }) => {
  const piece = order?.type === "lay" ? order.piece : undefined;
  const laying = (kind: Ground, { x, y }: Point, angle = piece?.angle ?? 0): Picked => ({
    ground: kind,
    order: { type: "lay", piece: { kind, x, y, w: PIECES[kind].w, h: PIECES[kind].h, angle } },
  });
  const options = GROUNDS.map((kind) => ({
    ...selecting(PIECES[kind].name, piece ? laying(kind, piece) : { ground: kind }),
    detail: USES[kind],
    pressed: kind === ground,
  }));
  return {
    title: "Put out some terrain",
    hint: "Choose a piece, then tap the table.",
    above: [{ type: "options", label: "Terrain", style: "strip", options }],
    buttons: piece
      ? [CLEAR, selecting("Turn", laying(ground, piece, (piece.angle + 45) % 180), "again")]
      : [giving("Enough", { type: "done" }, "check")],
    marks: piece && [{ type: "zone", areas: [shapeOf(piece, "oval", 30).corners] }],
    tap: ({ point }) => ({ select: laying(ground, point) }),
  };
};

const cornersOf = ({ left, top, right, bottom }: Box): Point[] => [
  { x: left - 50, y: top - 50 },
  { x: right + 50, y: top - 50 },
  { x: right + 50, y: bottom + 50 },
  { x: left - 50, y: bottom + 50 },
];

/** The strips along the edges are narrower than a finger, so a near miss is drawn in. */
function snapped({ boxes }: Zone, point: Point, reach: number): Point {
  const inside = boxes.map(({ left, top, right, bottom }) => ({
    x: Math.max(left, Math.min(right, point.x)),
    y: Math.max(top, Math.min(bottom, point.y)),
  }));
  return nearest(point, inside, (spot) => spot).find((spot) => within(point, spot, reach)) ?? point;
}

const sortOf = (figure: Figure): string => ("weapon" in figure ? figure.weapon : groupName(figure.group));

export const placeOffers: Offering<"place" | "flank"> = ({ view }, picked, step) => {
  const flanking = step.kind === "flank";
  const zone = flanking ? flankZone(view.open) : deploymentZone(view, step.side);
  const waiting: Figure[] = flanking ? nextFlankers(view.open) : toPlace(view, step.side);
  const sorts = oneOfEach(waiting, (one) => `${sortOf(one)}${one.mounted}`).sort((a, b) =>
    sortOf(a).localeCompare(sortOf(b)),
  );
  const chosen = sorts.find(({ id }) => id === picked.figure) ?? at(sorts, 0);
  const spot = picked.order?.type === "place" ? picked.order.at : undefined;
  const placing = ({ id }: Figure, at?: Point): Picked => ({
    figure: id,
    order: at && { type: "place", figure: id, at },
  });
  const options = sorts.map((one) => ({
    ...selecting(capitalised(sortOf(one)), placing(one, spot)),
    detail: one.mounted ? "riding" : "on foot",
    pressed: one === chosen,
  }));
  const choose = `Choose a ${"weapon" in chosen ? "weapon" : "group"}, then tap the marked area.`;
  return {
    title: flanking ? `Flank: place ${counted(step.left, "soldier")}` : undefined,
    hint: sorts.length > 1 ? choose : "Tap the marked area.",
    above: [{ type: "options", label: "Figures", style: "strip", options }],
    buttons: spot && [CLEAR],
    selected: [idOf(chosen)],
    marks: [{ type: "zone", areas: zone.boxes.map(cornersOf) }],
    focus: closeUpOf(zone.boxes.flatMap(cornersOf), 150),
    tap: ({ point, reach }) => ({ select: placing(chosen, snapped(zone, point, reach)) }),
  };
};
