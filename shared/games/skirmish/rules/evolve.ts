import { type Changes, evolveBy } from "#shared/engine/changes.ts";
import { at, changed, patch } from "#shared/engine/lists.ts";
import {
  BLANK_HAND,
  blankActivation,
  evolveActivation,
  evolveHand,
} from "#shared/mechanics/activation/state.ts";
import { BLANK_MEMORY } from "#shared/mechanics/control/memory.ts";
import { endOf } from "#shared/space/path.ts";
import { allegiancesOf } from "../ruleset/lookup.ts";
import type { Ruleset } from "../ruleset/schema.ts";
import type { Arrival, BattleEvent, Event, Figure, Open, Own, Prize } from "../types.ts";

export const blankOpen = (ruleset: Ruleset, seats: number): Open => ({
  ...blankActivation(seats),
  figures: [],
  prizes: [],
  points: allegiancesOf(ruleset).map(() => 0),
  firings: [],
  altered: [],
});

export const BLANK_OWN: Own = { ...BLANK_HAND, bought: null, roster: [] };

const FRESH = {
  status: "fighting",
  wounds: [],
  fired: [],
  empty: [],
  stance: "still",
  stunned: false,
  shaken: false,
  reached: [],
  memory: BLANK_MEMORY,
} as const;

const enlisted = (arrival: Arrival, id: number): Figure => changed({ id, ...arrival, ...FRESH }, {});

/** A list by weapon with one number set. Those that it lacked are 0. */
export const withCount = (counts: readonly number[], weapon: number, count: number): number[] =>
  Array.from({ length: Math.max(counts.length, weapon + 1) }, (_, nth) =>
    nth === weapon ? count : (counts[nth] ?? 0),
  );

const withFigure = (open: Open, who: number, change: Partial<Figure>): Partial<Open> => ({
  figures: patch(open.figures, who, change),
});

const withPrize = (open: Open, objective: number, change: Partial<Prize>): Partial<Open> => ({
  prizes: patch(open.prizes, objective, change),
});

const putDown = (
  open: Open,
  { type, who, objective }: BattleEvent & { type: "dropped" | "delivered" },
): Partial<Open> =>
  withPrize(open, objective, { at: at(open.figures, who).at, holder: null, gone: type === "delivered" });

const CHANGES: Changes<Open, BattleEvent> = {
  "laid-out": (_, { prizes }) => ({
    prizes: prizes.map((place) => ({ at: place, holder: null, damage: 0, gone: false })),
  }),
  arrived(open, event) {
    const figures = event.figures.map((arrival, nth) => enlisted(arrival, open.figures.length + nth));
    return { figures: [...open.figures, ...figures] };
  },
  placed: ({ figures }, { places }) => ({
    figures: places.reduce((all, { who, to }) => patch(all, who, { at: to }), figures),
  }),
  waited: (open, { who }) => withFigure(open, who, { stance: "still" }),
  aimed: (open, { who }) => withFigure(open, who, { stance: "aiming" }),
  ducked: (open, { who }) => withFigure(open, who, { stance: "down" }),
  recovered: (open, { who }) => withFigure(open, who, { stunned: false, stance: "still" }),
  moved: (open, { who, path }) => withFigure(open, who, { at: endOf(path), stance: "moved" }),
  reloaded(open, { who, weapon }) {
    const { empty } = at(open.figures, who);
    const left = withCount(empty, weapon, (empty[weapon] ?? 1) - 1);
    return withFigure(open, who, { empty: left, stance: "still" });
  },
  shot(open, event) {
    const { fired, empty, stance } = at(open.figures, event.who);
    return withFigure(open, event.who, {
      fired: withCount(fired, event.weapon, (fired[event.weapon] ?? 0) + 1),
      empty: withCount(empty, event.weapon, event.empty),
      stance: stance === "moved" ? stance : "still",
    });
  },
  wounded(open, { who, wound, counts, stuns }) {
    const { wounds, stunned } = at(open.figures, who);
    return withFigure(open, who, { wounds: counts ? [...wounds, wound] : wounds, stunned: stunned || stuns });
  },
  left: (open, { who, status }) => withFigure(open, who, { status }),
  noted: (open, { who, change }) => withFigure(open, who, change),
  morale: (open, { who }) => withFigure(open, who, { shaken: false }),
  reported(open, { who, mishap }) {
    const { wounds } = at(open.figures, who);
    const wound = ["light", "serious", "dead"].indexOf(mishap);
    return wound < 0 ? {} : withFigure(open, who, { wounds: [...wounds, wound] });
  },
  reached: (open, { who, objective }) =>
    withFigure(open, who, { reached: [...at(open.figures, who).reached, objective] }),
  "picked-up": (open, { who, objective }) => withPrize(open, objective, { holder: who }),
  dropped: putDown,
  delivered: putDown,
  wrecked(open, { objective, hit, destroyed }) {
    const damage = at(open.prizes, objective).damage + Number(hit);
    return withPrize(open, objective, { damage, gone: destroyed });
  },
  held: (open, { objective, side }) => withPrize(open, objective, { holder: side }),
  scored: (open, { side, points }) => ({ points: open.points.with(side, at(open.points, side) + points) }),
  triggered: ({ firings, altered }, { trigger, alters }) => ({
    firings: [...firings, trigger],
    altered: alters ? [...altered, trigger] : altered,
  }),
  bought: null,
  rostered: null,
  fought: null,
  harmed: null,
  saved: null,
  "side-morale": null,
  lapsed: null,
  obeyed: null,
};

export const evolve: (open: Open, event: Event) => Open = evolveBy(CHANGES, evolveActivation<Open>);

export function evolveOwn(own: Own, event: Event): Own {
  if (event.type === "bought") return { ...own, bought: event.counts };
  return event.type === "rostered" ? { ...own, roster: event.characters } : evolveHand(own, event);
}
