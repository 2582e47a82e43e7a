import { capitalised } from "#shared/engine/words.ts";
import type { Feature } from "#shared/skirmish/looks.ts";
import { type Mark, marksIn } from "#shared/skirmish/marks.ts";
import {
  around,
  feature,
  type Scene,
  type Seen,
  type Sight,
  type Token,
  wholeOf,
} from "#shared/skirmish/scene.ts";
import { centreOf, SQUARE } from "#shared/space/grid.ts";
import { cardsDrawn } from "./scene/cards.ts";
import { BASE, boardSize, cowAt, fieldSize, figureAt, layoutOf, MUSTER_DEPTH } from "./scene/layout.ts";
import { badgesOf, lookOf } from "./scene/looks.ts";
import { barricadeArt, fireArt, fireLabel, terrain } from "./scene/terrain.ts";
import { cowName, figureName, kitWords } from "./text/names.ts";
import type { Cow, Figure, Raid } from "./types.ts";

function figureToken({ open, playing }: Sight<Raid>, figure: Figure): Token[] {
  const spot = layoutOf(open).figures.get(figure.id);
  if (!spot) return [];
  const fact = playing?.fact;
  const moving = fact?.type === "moved" && fact.figure === figure.id;
  const downed = figure.status === "downed";
  const token: Token = {
    ...spot,
    id: `${figure.id}`,
    label: `${capitalised(figureName(figure))}: ${kitWords(figure)}${downed ? ", downed" : ""}`,
    path: moving ? [...fact.path.slice(0, -1).map(centreOf), spot.at] : undefined,
    look: lookOf(figure),
    badges: spot.radius === BASE ? badgesOf(figure) : [],
    lying: downed,
    wounds: Number(downed),
    faded: open.go?.done.includes(figure.id),
    // A whole side can be picked at once, and twenty halos would hide the one that matters.
    halo: "none",
  };
  return [token];
}

export const cowArt = ({ id, at, heading }: Omit<Cow, "fate">, radius = BASE): Feature => ({
  ...feature("cow", centreOf(at), radius * 2.6, radius * 2.6, heading * 45),
  variant: id,
});

/** In a stampede a cow stands until its wave comes. One that runs off the table stays until that is over. */
function cowToken({ open, playing }: Sight<Raid>, cow: Cow): Token[] {
  const legs = playing?.fact.type === "stampede" ? playing.fact.legs.filter((leg) => leg.cow === cow.id) : [];
  if (cow.fate !== "grazing" && legs.length === 0) return [];
  const [at, first, last] = [cowAt(open, cow.id), legs[0], legs.at(-1)];
  const token: Token = {
    id: `cow-${cow.id}`,
    label: capitalised(cowName(cow)),
    at,
    // Without its place, so that the picture of it can be used again.
    look: { ...cowArt(cow, layoutOf(open).cows.get(cow.id)?.radius), x: 0, y: 0 },
    path: first && [...legs.slice(0, -1).map(({ to }) => centreOf(to)), at],
    timing: first && last && [first.wave, last.wave - first.wave + 1],
  };
  return [token];
}

function blowOf({ fact, before: { open } }: Seen<Raid>): (Mark & { type: "shot" }) | undefined {
  if (fact.type !== "shot" && fact.type !== "fought" && fact.type !== "cow-attacked") return undefined;
  const to = fact.type === "cow-attacked" ? cowAt(open, fact.cow) : figureAt(open, fact.target);
  const hit = fact.type === "shot" ? fact.hit : fact.type === "fought" || fact.killed;
  return { type: "shot", from: figureAt(open, fact.figure), to, hit };
}

export function scene(sight: Sight<Raid>): Scene {
  const { open, playing, flow } = sight;
  const [field, size] = [fieldSize(open), boardSize(sight)];
  const lanes = feature("lanes", { x: field.w / 2, y: field.h + MUSTER_DEPTH / 2 }, field.w, MUSTER_DEPTH);
  const blow = playing && blowOf(playing);
  const inPlay = open.turn > 0 && !flow.result;
  const acting = playing && "figure" in playing.fact ? [figureAt(open, playing.fact.figure)] : undefined;
  const watched = blow ? [blow.from, blow.to] : acting;
  return {
    size,
    label: "The town",
    terrain: [
      ...terrain(field, open.field.pieces),
      ...(size.h > field.h ? [lanes] : []),
      ...(open.field.barricade ? [barricadeArt(open.field.barricade)] : []),
      ...open.buildings.flatMap((building) => fireArt(sight, building)),
    ],
    tokens: [
      ...open.cows.flatMap((cow) => cowToken(sight, cow)),
      ...open.figures.flatMap((figure) => figureToken(sight, figure)),
    ],
    marks: marksIn([...open.buildings.flatMap((building) => fireLabel(sight, building)), blow]),
    corner: cardsDrawn(sight),
    focus: inPlay ? watched && around(watched, SQUARE) : flow.result ? wholeOf(size) : undefined,
    // Squares of 44 pixels.
    minScale: inPlay ? 44 / SQUARE : undefined,
    keyStep: SQUARE,
    overviewAtTop: true,
  };
}
