// The game whose rules are data. Its scenario is a whole ruleset: see docs/rulesets.md.
import * as v from "valibot";
import type { Game, MapRules } from "#shared/engine/game.ts";
import { seatsOf } from "#shared/engine/types.ts";
import { flipField } from "#shared/mechanics/activation/schemas.ts";
import { guessHand } from "#shared/mechanics/activation/state.ts";
import { guideRatings } from "#shared/mechanics/control/ratings.ts";
import { SQUARE } from "#shared/space/grid.ts";
import type { PieceKind } from "#shared/space/piece.ts";
import { INCH } from "#shared/space/point.ts";
import { advise } from "./bot/bot.ts";
import { measures } from "./bot/measures.ts";
import { plans } from "./plans.ts";
import { scores } from "./rules/ending.ts";
import { BLANK_OWN, blankOpen, evolve, evolveOwn } from "./rules/evolve.ts";
import { orderSchema } from "./rules/orders.ts";
import { reportRules } from "./rules/reports.ts";
import { setUpRules } from "./rules/set-up.ts";
import { activation } from "./rules/turns.ts";
import { MOST } from "./ruleset/limits.ts";
import { playedSides, sizeOf } from "./ruleset/lookup.ts";
import { problems } from "./ruleset/problems.ts";
import { isReal, type Ruleset, rulesetSchema } from "./ruleset/schema.ts";
import { LOOKS } from "./ruleset/terrain.ts";
import { CHECKS, ENDINGS, narrate } from "./text/narration.ts";
import type { Own, Skirmish } from "./types.ts";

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

/** Whatever a rival's characters are rated, a search takes them for average. */
const STRANGERS: Own["roster"] = seatsOf(MOST.roster).map(() => ({
  name: "",
  ratings: guideRatings("average", "steady"),
}));

const REAL_TABLE = {
  space: { kind: "real" },
  activation: "cards",
  turns: MOST.turns,
  cardsEach: 10,
  nerve: { control: true },
};

export const skirmish: Game<Skirmish> = {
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
  order: orderSchema,
  policy: { schema: v.strictObject({ flipped: flipField }), usual: { flipped: "ask" } },
  reactions: activation.reactions,
  secrets: {
    own: BLANK_OWN,
    hidden: null,
    evolveOwn,
    evolveHidden: () => null,
    imagine: (view, rng) => ({
      own: seatsOf(view.seats).map((seat) =>
        seat === view.seat ? view.own : { ...BLANK_OWN, ...guessHand(view, seat, rng), roster: STRANGERS },
      ),
      hidden: null,
    }),
  },
  plans,
  blank: blankOpen,
  firstStep: { kind: "set-up" },
  steps: { ...activation.steps, ...reportRules, ...setUpRules },
  evolve,
  scores,
  advise,
  narrate,
  checks: CHECKS,
  endings: ENDINGS,
  measures,
};
