import type { GameLobby, MapRules } from "#shared/engine/game.ts";
import { SQUARE } from "#shared/space/grid.ts";
import type { PieceKind } from "#shared/space/piece.ts";
import { INCH } from "#shared/space/point.ts";
import { MOST } from "./ruleset/limits.ts";
import { playedSides, sizeOf } from "./ruleset/lookup.ts";
import { problems } from "./ruleset/problems.ts";
import { isReal, type Ruleset, rulesetSchema } from "./ruleset/schema.ts";
import { LOOKS } from "./ruleset/terrain.ts";
import type { Skirmish } from "./types.ts";

const map: MapRules<Skirmish> = { size: sizeOf, snap: 10, kinds: {}, pieces: ({ terrain }) => terrain };

/** The map editor draws zones as it does terrain. */
function mapFor({ kinds, zones, space }: Ruleset): MapRules<Skirmish> {
  const onGrid = space.kind === "grid";
  const kindOf = (name: string, look?: keyof typeof LOOKS): [string, PieceKind] => {
    const [, outline, w, h] = look ? LOOKS[look] : (["", "box", 6, 6] as const);
    const side = (inches: number): number =>
      onGrid ? Math.ceil((inches * INCH) / SQUARE) * SQUARE : inches * INCH;
    const shape = {
      outline: onGrid ? "box" : outline,
      w: side(w),
      h: side(h),
      turn: onGrid || !look ? 0 : 15,
    } as const;
    return [name, { name: look ? name : `Zone: ${name}`, ...shape }];
  };
  const all = [
    ...kinds.map(({ name, look }) => kindOf(name, look)),
    ...zones.map(({ name }) => kindOf(name)),
  ];
  return { ...map, snap: onGrid ? SQUARE : map.snap, kinds: Object.fromEntries(all) };
}

const REAL_TABLE = {
  space: { kind: "real" },
  activation: "cards",
  turns: MOST.turns,
  cardsEach: 10,
  nerve: { control: true },
};

export const lobby: GameLobby<Skirmish> = {
  id: "skirmish",
  name: "Your own rules",
  version: 1,
  seats: { min: 1, max: MOST.sides, usual: 2 },
  tailor(ruleset) {
    if (isReal(ruleset)) return { seats: { min: 2, max: MOST.sides, usual: 2 } };
    const sides = playedSides(ruleset).map(({ name }) => name);
    const count = Math.max(1, sides.length);
    return { seats: { min: count, max: count, usual: count }, sides, map: mapFor(ruleset) };
  },
  scenario: rulesetSchema,
  presets: [
    {
      id: "plain",
      name: "A plain skirmish",
      blurb: "Five rifles a side on an empty table, to build on.",
      scenario: {},
    },
    {
      id: "real-table",
      name: "A real table",
      blurb: "Card initiative and control tests, for real miniatures.",
      scenario: REAL_TABLE,
    },
  ],
  problems,
  map,
};
