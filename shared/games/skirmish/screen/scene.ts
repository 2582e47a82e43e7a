import { at } from "#shared/engine/lists.ts";
import { memo } from "#shared/engine/memo.ts";
import { capitalised } from "#shared/engine/words.ts";
import { cardInPlay } from "#shared/mechanics/activation/screen/hands.ts";
import type { Feature } from "#shared/skirmish/looks.ts";
import type { Mark } from "#shared/skirmish/marks.ts";
import { covering, focusOn, type Scene, type Sight } from "#shared/skirmish/scene.ts";
import { type Piece, shapeOf } from "#shared/space/piece.ts";
import { type Point, type Size, within } from "#shared/space/point.ts";
import { fighters, figureOf } from "../rules/figures.ts";
import { type Ground, groundOf, settled, zoneOf } from "../rules/ground.ts";
import { homeFor } from "../rules/objectives.ts";
import { numberOf, sideOfSeat } from "../ruleset/lookup.ts";
import { isReal, type Ruleset } from "../ruleset/schema.ts";
import { kindWords } from "../text/sentences.ts";
import type { Skirmish, Table } from "../types.ts";
import { realTableParts } from "./real-scene.ts";
import { figureToken, prizeTokens, radiusOf } from "./tokens.ts";

/** The fewest pixels per unit at which neighbouring tokens can be told apart. */
const CLOSE = { free: 0.125, grid: 0.1, real: 0 };

/** A zone's name gives way to any figure that is this near it. */
const LABEL_ROOM = 350;

export function terrain(size: Size, pieces: readonly Piece[], ruleset: Ruleset): Feature[] {
  const { space, kinds } = ruleset;
  const drawn = pieces.map((piece): Feature => {
    const kind = kinds[numberOf(kinds, piece.kind)];
    const label = kind ? `${kind.name}: ${kindWords(kind)}` : piece.kind;
    return { ...settled(ruleset, piece), kind: kind?.look ?? "zone", label };
  });
  const lines = space.kind === "grid" ? [covering("grid", size, { lettered: true })] : [];
  return [covering("ground", size, { surface: space.surface }), ...drawn, ...lines];
}

/** The zones that objectives and triggers name. */
const zonesInPlay = memo(({ objectives, triggers }: Ruleset): string[] => {
  const named = [
    ...objectives.flatMap(({ type, zone, to }) =>
      type === "carry" ? to : ["hold", "reach", "escort"].includes(type) ? zone : [],
    ),
    ...triggers.flatMap(({ when }) => (when.type === "enters" ? when.zone : [])),
  ];
  return [...new Set(named)].filter(Boolean);
});

const terrainOf = memo(({ ruleset, size, patches }: Ground): Feature[] =>
  terrain(
    size,
    [...patches.map(({ piece }) => piece), ...zonesInPlay(ruleset).flatMap((zone) => zoneOf(ruleset, zone))],
    ruleset,
  ),
);

export const zoneMark = (ruleset: Ruleset, zone: string): Mark => ({
  type: "zone",
  areas: zoneOf(ruleset, zone).map((piece) => shapeOf(piece, "box").corners),
});

function zoneMarks(table: Table): Mark[] {
  const { scenario, open } = table;
  const names = zonesInPlay(scenario).flatMap((zone): Mark[] => {
    const [piece] = zoneOf(scenario, zone);
    const held = scenario.objectives.findIndex(
      (objective) => objective.type === "hold" && objective.zone === zone,
    );
    const holder = scenario.sides[open.prizes[held]?.holder ?? -1];
    const text = holder ? `${zone}: ${holder.name}` : zone;
    const places = piece
      ? [1, -1].map((edge) => ({ x: piece.x, y: piece.y + edge * Math.max(0, piece.h / 2 - 40) }))
      : [];
    const clear = places.find(
      (place) => !fighters(table).some((figure) => within(figure.at, place, LABEL_ROOM)),
    );
    return clear ? [{ type: "label", at: clear, text }] : [];
  });
  const homes = open.prizes.flatMap(({ holder }, number): Mark[] => {
    const objective = at(scenario.objectives, number);
    const carrier = objective.type === "carry" && open.figures[holder ?? -1];
    return carrier ? [zoneMark(scenario, homeFor(scenario, objective, carrier))] : [];
  });
  return [...names, ...homes];
}

/** The last thing that a figure did, and where. */
function latest(sight: Sight<Skirmish>): { marks: Mark[]; points: Point[] } {
  const seen = sight.recent.findLast(({ fact }) =>
    ["moved", "shot", "fought", "arrived", "round"].includes(fact.type),
  );
  if (!seen) return { marks: [], points: [] };
  const { fact, before } = seen;
  if (fact.type === "moved") return { marks: [], points: [...fact.path] };
  if (fact.type === "arrived" && sight.open.round > 0)
    return { marks: [], points: fact.figures.map((figure) => figure.at) };
  if (fact.type !== "shot" && fact.type !== "fought") return { marks: [], points: [] };
  const [from, to] = [figureOf(before, fact.who).at, figureOf(before, fact.target).at];
  const hit = fact.type === "shot" ? fact.hits > 0 : fact.hit.includes(fact.target);
  const text = capitalised(hit ? "hit" : fact.type === "shot" ? "miss" : "held off");
  const marks: Mark[] = [
    { type: "shot", from, to, hit },
    { type: "label", at: to, text, side: "above", tone: hit ? "threat" : "plain" },
  ];
  return { marks, points: [from, to] };
}

export function scene(sight: Sight<Skirmish>): Scene {
  const { scenario, open, seat, deciding } = sight;
  const ground = groundOf(sight);
  if (isReal(scenario)) return { size: ground.size, terrain: [], tokens: [], instead: realTableParts(sight) };
  const last = latest(sight);
  const fallen = open.figures.flatMap(({ status, at: place, name }): Mark[] =>
    status === "out" ? [{ type: "sign", at: place, sign: "fallen", name: `${name}, fallen` }] : [],
  );
  const home =
    seat === null ? undefined : zoneOf(scenario, at(scenario.sides, sideOfSeat(scenario, seat)).zone)[0];
  return {
    label: "The table",
    size: ground.size,
    terrain: terrainOf(ground),
    tokens: [...prizeTokens(sight), ...fighters(sight).map((figure) => figureToken(sight, figure))],
    marks: [...(deciding ? [] : last.marks), ...zoneMarks(sight), ...fallen],
    corner: cardInPlay(sight),
    // A grid's squares keep their names the right way up.
    turn: !ground.onGrid && home && home.y < ground.size.h / 3 ? 180 : 0,
    focus: focusOn(last.points),
    minScale: CLOSE[scenario.space.kind],
    zoomCrowds: !ground.onGrid,
    // The corner that it would cover may be where my own figures start.
    overviewAtTop: home !== undefined && Math.abs(home.x - ground.size.w / 2) > ground.size.w / 4,
    keyStep: radiusOf(scenario) && 300,
  };
}
