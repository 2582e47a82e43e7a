import type { Problem } from "#shared/engine/game.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { pieceProblems, problemsAmong } from "#shared/engine/scenario/problems.ts";
import type { Piece } from "#shared/space/piece.ts";
import { onTable, type Point } from "#shared/space/point.ts";
import { circleShape, contains, overlaps } from "#shared/space/shape.ts";
import {
  BANK,
  entryOf,
  FAR_BANK,
  isAcross,
  KINDS,
  type Kind,
  landOf,
  outlineOf,
  routeTo,
} from "../rules/terrain.ts";
import { type Scenario, sizeOf } from "./scenario.ts";

type Range = readonly [number, number];

interface Feature {
  kind: Kind;
  /** How many lie on a table of 48 by 36 inches. */
  count: number;
  w: Range;
  h: Range;
  /** The most that it is turned, either way. */
  tilt: number;
}

const COVER: readonly Feature[] = [
  { kind: "forest", count: 4, w: [700, 1150], h: [600, 900], tilt: 90 },
  { kind: "maize", count: 2, w: [600, 900], h: [350, 450], tilt: 12 },
];

const FEATURES: readonly Feature[] = [
  { kind: "rocks", count: 2, w: [450, 650], h: [350, 450], tilt: 40 },
  { kind: "pool", count: 1, w: [350, 500], h: [280, 350], tilt: 40 },
  { kind: "gully", count: 1, w: [550, 800], h: [100, 300], tilt: 25 },
  { kind: "crag", count: 1, w: [400, 600], h: [180, 220], tilt: 35 },
  { kind: "tree", count: 2, w: [200, 200], h: [200, 200], tilt: 0 },
];

/** Each stretch of this length has a village, and a ravine lies between two stretches. */
const STRETCH = 4800;
const USUAL_AREA = STRETCH * 3600;
const TRIES = 40;
/** No two pieces are closer than this, which is what keeps every map crossable. */
const GAP = 70;
const CLEAR_OF_ENTRY = 250;

/** The map that a number stands for. Friends compare runs by it, so a change here is a change of version. */
export function generate(scenario: Scenario, seed: number): Piece<Kind>[] {
  const rng = new Rng(`chase/${seed}`);
  const size = sizeOf(scenario);
  const entry = entryOf(size);
  const shore = FAR_BANK + scenario.river;
  const river = { x: size.w >> 1, y: (FAR_BANK + shore) >> 1, w: size.w + 200, h: scenario.river, angle: 0 };
  const pieces: Piece<Kind>[] = [{ kind: "river", ...river }];
  const taken = [circleShape(entry, CLEAR_OF_ENTRY)];

  function add(piece: Piece<Kind>): void {
    pieces.push(piece);
    taken.push(outlineOf(piece));
  }

  function place(piece: Piece<Kind>): boolean {
    if (!onTable(piece, size, 150) || taken.some((other) => contains(other, piece))) return false;
    const shape = outlineOf(piece, GAP);
    const inTheWay = Math.max(shape.left - entry.x, entry.x - shape.right) + GAP < scenario.openWay / 2;
    if (scenario.openWay > 0 && inTheWay && piece.kind !== "rocks" && piece.kind !== "tree") return false;
    if (shape.top < shore + BANK - GAP || taken.some((other) => overlaps(other, shape))) return false;
    add(piece);
    return true;
  }

  const anywhere = (): Point => ({ x: rng.between(0, size.w), y: rng.between(shore, size.h) });

  function scatter({ kind, count, w, h, tilt }: Feature, share: number): void {
    for (let left = Math.round((count * share * size.w * size.h) / USUAL_AREA); left > 0; left--) {
      for (let tries = 0; tries < TRIES; tries++) {
        const extent = { w: rng.between(...w), h: rng.between(...h) };
        if (place({ kind, ...anywhere(), ...extent, angle: rng.between(-tilt, tilt) })) break;
      }
    }
  }

  function village(): void {
    const small = (kind: Kind, at: Point): boolean =>
      place({ kind, ...at, w: KINDS[kind].w, h: KINDS[kind].h, angle: 0 });
    for (let tries = 0; tries < TRIES; tries++) {
      const { x, y } = anywhere();
      if (!small("well", { x, y })) continue;
      for (let huts = 0, again = 0; huts < 3 && again < TRIES; again++) {
        if (small("hut", { x: x + rng.between(-450, 450), y: y + rng.between(-450, 450) })) huts++;
      }
      return;
    }
  }

  const ravines = scenario.ravines ? Math.ceil(size.h / STRETCH) - 1 : 0;
  for (let nth = 1; nth <= ravines; nth++) {
    const [x, y] = [entry.x + rng.between(-400, 400), Math.round((size.h * nth) / (ravines + 1))];
    const extent = { w: rng.between(size.w >> 1, (size.w * 3) >> 2), h: 200, angle: rng.between(-10, 10) };
    add({ kind: "gully", x, y, ...extent });
  }
  for (let left = Math.max(1, Math.round(size.h / STRETCH)); left > 0; left--) village();
  for (const feature of COVER) scatter(feature, scenario.cover / 100);
  for (const feature of FEATURES) scatter(feature, 1);
  // A tall tree in a forest is the one place to be both hidden and aloft.
  const forest = pieces.find(({ kind }) => kind === "forest");
  if (forest) pieces.push({ kind: "tree", x: forest.x, y: forest.y, w: 200, h: 200, angle: 0 });
  return pieces;
}

function terrainProblems(scenario: Scenario, pieces: readonly Piece<Kind>[]): Problem[] {
  const size = sizeOf(scenario);
  const land = landOf({ pieces, size });
  const entry = entryOf(size);
  const problems = pieceProblems(land.areas, ({ kind, piece, shape }) => {
    const it = `The ${KINDS[kind].name.toLowerCase()}`;
    if (!onTable(piece, size)) return `${it} is off the table.`;
    return land.walls.includes(shape) && contains(shape, entry) ? `${it} covers the entry point.` : undefined;
  });
  if (problems.length > 0) return problems;
  const crossable = Array.from({ length: 13 }, (_, part) => Math.round((size.w * part) / 12)).some((x) => {
    const end = routeTo(land, entry, { x, y: FAR_BANK / 2 })?.at(-1);
    return end && isAcross(end);
  });
  const text = "There is no way on foot from the entry to the far bank.";
  return crossable ? [] : [{ path: ["terrain"], text }];
}

export function problemsOf(scenario: Scenario): Problem[] {
  const tooMany = scenario.certainEntry && scenario.certainPursuers > scenario.mostPursuers;
  const tooLate = scenario.certainEntry && scenario.certainMove > scenario.nightfall;
  const ofTheHunt = problemsAmong([
    [tooMany, ["certainPursuers"], "More pursuers start the hunt than the most allowed."],
    [tooLate, ["certainMove"], "The hunt would start after nightfall."],
  ]);
  return scenario.terrain ? [...terrainProblems(scenario, scenario.terrain), ...ofTheHunt] : ofTheHunt;
}
